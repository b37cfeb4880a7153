# The plain C parts under ASan and UBSan: the tests with the system compiler, and the fuzzers with clang.
SANITIZED := -std=gnu11 -O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all $(WARNINGS) -Isrc -Itests/c
PLAIN_SOURCES := $(shell find $(wildcard src/loop src/dom src/explore) -name '*.c' | sort)
FUZZ_MAIN := tests/c/fuzz/libfuzzer_main.c
TEST_SOURCES := $(filter-out $(FUZZ_MAIN),$(shell find tests/c -name '*.c' | sort))
C_TEST_OBJECTS := $(patsubst %.c,build/sanitized/%.o,$(PLAIN_SOURCES) $(TEST_SOURCES))
FUZZ_OBJECTS := $(patsubst %.c,build/fuzz/%.o,$(PLAIN_SOURCES) $(filter-out %_test.c %/main.c,$(TEST_SOURCES)))

build/sanitized/src/%.o build/fuzz/src/%.o: REDIRECT := -Drealloc=test_realloc -Dfree=test_free

build/sanitized/%.o: %.c tests/c/tests.mk
	@mkdir -p $(@D)
	@$(CC) $(SANITIZED) $(REDIRECT) -MMD -MP -c $< -o $@

build/c-tests: $(C_TEST_OBJECTS)
	@$(CC) $(SANITIZED) $^ -lm -o $@

test-c: build/c-tests
	@$< $(ONLY)

# Only the product's coverage steers the fuzzer.
build/fuzz/src/%.o: COVERAGE := -fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp
build/fuzz/%.o: %.c tests/c/tests.mk
	@mkdir -p $(@D)
	@clang $(SANITIZED) $(COVERAGE) $(REDIRECT) -D__SANITIZE_ADDRESS__ -MMD -MP -c $< -o $@

build/fuzz/world.o: $(FUZZ_OBJECTS)
	@ld -r $^ -o $@ && objcopy --rename-section .data=world_data --rename-section .bss=world_bss $@

build/fuzz/%-fuzzer: $(FUZZ_MAIN) build/fuzz/world.o
	@clang $(SANITIZED) -fsanitize=fuzzer -DTARGET=fuzz_$* $^ -lm -o $@

# One after the other. What they learn stays in build/fuzz/corpus, and an input that fails lands among the kept ones.
FUZZ_TARGETS := $(or $(ONLY),loop node search dom replay)
.PHONY: fuzz-c
fuzz-c: $(FUZZ_TARGETS:%=build/fuzz/%-fuzzer)
	@set -e; for name in $(FUZZ_TARGETS); do \
		kept=tests/c/fuzz/inputs/$$name; mkdir -p build/fuzz/corpus/$$name $$kept; \
		build/fuzz/$$name-fuzzer -max_total_time=$(or $(SECONDS),600) -max_len=1024 -len_control=0 -timeout=60 -detect_leaks=0 \
			-artifact_prefix=$$kept/ build/fuzz/corpus/$$name $$kept; \
	done

-include $(C_TEST_OBJECTS:.o=.d) $(FUZZ_OBJECTS:.o=.d)
