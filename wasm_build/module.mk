# The WebAssembly module. It is standalone: src/api/machine.ts stands in for Emscripten's JavaScript.
EMCC := build/emcc
WARNINGS := -Wall -Wextra -Werror -Wno-missing-field-initializers -Wno-unused-parameter
WASM_FLAGS := -O2 -DNDEBUG -DEMSCRIPTEN -D_GNU_SOURCE -DCONFIG_VERSION='"pinned"' -fwrapv -Isrc -isystem $(QUICKJS)
# The stack comes first so that a snapshot can leave it out, and so that overflowing it traps.
# Its size is FRAME_BYTES of src/engine/internals/frames.h, and 1 MB for C.
LINK_FLAGS := $(if $(QUICK),-O0 --profiling-funcs -sASSERTIONS=0,-O3) --no-entry -sSTANDALONE_WASM -sFILESYSTEM=0 \
	-sSTACK_SIZE=4MB -Wl,--stack-first -sINITIAL_MEMORY=7MB -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB

OWN_OBJECTS := $(patsubst src/%.c,build/wasm/%.o,$(shell find src -name '*.c' | sort))
QUICKJS_OBJECTS := $(patsubst %,build/wasm/quickjs/%.o,cutils dtoa libregexp libunicode)
# Every task and microtask passes through these, in small steps that are worth inlining across files.
# Optimising everything together would cost more download than it saves time.
HOT_PATH := $(addprefix loop/,chance clock heap limits loop memory meter microtasks selection sources timers trace work) \
	engine/scope engine/value bindings/callback bindings/queue_microtask bindings/timers
$(HOT_PATH:%=build/wasm/%.o): WASM_FLAGS += -flto
LINKED := build/wasm/$(if $(QUICK),quick,optimised).wasm

$(EMCC): wasm_build/emscripten.sh wasm_build/versions.sh | $(PACKAGES)
	@mkdir -p $(@D) && wasm_build/emscripten.sh $@

$(QUICKJS)/quickjs.c: wasm_build/quickjs.sh wasm_build/quickjs.patch wasm_build/quickjs.sha256
	@wasm_build/quickjs.sh $(QUICKJS)

build/wasm/engine/adapter.o: $(QUICKJS)/quickjs.c
build/wasm/%.o: src/%.c wasm_build/module.mk | $(EMCC) $(QUICKJS)/quickjs.c
	@mkdir -p $(@D) && echo 'Compiling $<'
	@$(EMCC) -std=gnu11 $(WASM_FLAGS) $(WARNINGS) -MMD -MP -c $< -o $@

build/wasm/quickjs/%.o: $(QUICKJS)/quickjs.c wasm_build/module.mk | $(EMCC)
	@mkdir -p $(@D) && echo 'Compiling QuickJS: $*.c'
	@$(EMCC) $(WASM_FLAGS) -w -c $(QUICKJS)/$*.c -o $@

$(LINKED): build/wasm/snapshot.o $(OWN_OBJECTS) $(QUICKJS_OBJECTS)
	@echo 'Linking the module'
	@$(EMCC) $(LINK_FLAGS) $^ -o $@

.PHONY: always
dist/shadowloop.wasm: $(LINKED) always
	@mkdir -p $(@D) && { cmp -s $< $@ || cp $< $@; }

-include $(OWN_OBJECTS:.o=.d)
