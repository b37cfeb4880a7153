// The dual simplex method. x = 0 is cheapest, so it starts there and mends one broken row at a time.
// Each row gives a basic variable as a constant (its last cell) plus multiples of the non-basic ones.
#include "explore/simplex.h"
#include <string.h>

static const double ZERO = 1e-9, NANOSECOND_SHARE = 0.01;

void simplex_reset(Simplex *simplex, uint32_t rows, uint32_t columns) {
  size_t cells = (size_t)(rows + 1) * (columns + 1);
  simplex->rows = rows;
  simplex->columns = columns;
  vector_reserve(&simplex->cells, cells);
  memset(simplex->cells.items, 0, cells * sizeof(double));
  vector_reserve(&simplex->variables, rows + columns + 1); // never NULL
  for (uint32_t i = 0; i < rows + columns; i++) simplex->variables.items[i] = i;
}

static void pivot(Simplex *simplex, uint32_t row, uint32_t column) {
  double *leaving = simplex_row(simplex, row), factor = -1 / leaving[column];
  leaving[column] = -1;
  for (uint32_t j = 0; j <= simplex->columns; j++) leaving[j] *= factor;
  for (uint32_t i = 0; i <= simplex->rows; i++) {
    double *other = simplex_row(simplex, i), share = other[column];
    if (i == row || share == 0) continue;
    other[column] = 0;
    for (uint32_t j = 0; j <= simplex->columns; j++) other[j] += share * leaving[j];
  }
  uint32_t *variables = simplex->variables.items, entering = variables[column];
  variables[column] = variables[simplex->columns + row];
  variables[simplex->columns + row] = entering;
}

// Bland's rule, the lowest variable first, rules out cycling.
bool simplex_solve(Simplex *simplex, double *x) {
  const uint32_t columns = simplex->columns, *variables = simplex->variables.items, *basic = variables + columns;
  for (;;) {
    uint32_t row = simplex->rows, column = columns;
    for (uint32_t i = 0; i < simplex->rows; i++)
      if (simplex_row(simplex, i)[columns] < -NANOSECOND_SHARE && (row == simplex->rows || basic[i] < basic[row]))
        row = i;
    if (row == simplex->rows) break;

    const double *broken = simplex_row(simplex, row), *costs = simplex_costs(simplex);
    double cheapest = 0;
    for (uint32_t j = 0; j < columns; j++) {
      if (broken[j] <= ZERO) continue;
      double price = costs[j] / broken[j];
      if (column != columns && (price > cheapest || (price == cheapest && variables[j] > variables[column]))) continue;
      column = j;
      cheapest = price;
    }
    if (column == columns) return false;
    pivot(simplex, row, column);
  }
  memset(x, 0, columns * sizeof *x);
  for (uint32_t i = 0; i < simplex->rows; i++)
    if (basic[i] < columns) x[basic[i]] = simplex_row(simplex, i)[columns];
  return true;
}
