// A small dense linear program: minimise cost·x, with x >= 0, no cost below 0, and each row·x >= its bound.
// Variables and rows may be added to a solved one, and solving goes on from there.
#pragma once
#include "loop/vector.h"
#include <stdbool.h>

// Each row gives a basic variable as a constant (cell 0) plus multiples of the non-basic ones. Row 0 is the cost.
typedef struct {
  uint32_t stride;
  VECTOR(double) cells;
  VECTOR(uint32_t) of_row, of_column; // the variable of each
  VECTOR(int32_t) place;              // of each variable: its column, or minus its row
} Simplex;

void simplex_reset(Simplex *simplex);
void simplex_copy(Simplex *to, const Simplex *from);

// Returns the new variable.
uint32_t simplex_add_variable(Simplex *simplex, double cost);
// The row starts empty.
void simplex_add_row(Simplex *simplex, double bound);
void simplex_add_to_last_row(Simplex *simplex, uint32_t variable, double factor);

// False if no x meets the rows.
bool simplex_solve(Simplex *simplex);

static inline double simplex_value(const Simplex *simplex, uint32_t variable) {
  int32_t place = simplex->place.items[variable];
  return place > 0 ? 0 : simplex->cells.items[(size_t)-place * simplex->stride];
}
