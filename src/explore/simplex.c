// The dual simplex method. x = 0 is cheapest, so it starts there and mends one broken row at a time.
#include "explore/simplex.h"
#include "loop/meter.h"
#include <string.h>

enum { FIRST_STRIDE = 16, CELLS_PER_STEP = 8 };
static const double ZERO = 1e-9, NANOSECOND_SHARE = 0.01;

static double *row_at(const Simplex *simplex, uint32_t row) {
  return &simplex->cells.items[(size_t)row * simplex->stride];
}

static double *add_empty_row(Simplex *simplex, uint32_t variable) {
  vector_reserve(&simplex->cells, simplex->stride);
  simplex->cells.count += simplex->stride;
  vector_push(&simplex->of_row, variable);
  return memset(row_at(simplex, simplex->of_row.count - 1), 0, simplex->stride * sizeof(double));
}

void simplex_reset(Simplex *simplex) {
  simplex->cells.count = simplex->of_row.count = simplex->of_column.count = simplex->place.count = 0;
  simplex->stride = FIRST_STRIDE;
  add_empty_row(simplex, 0);
  vector_push(&simplex->of_column, 0);
}

#define COPY(field)                                                                                                    \
  (to->field.count = 0, vector_reserve(&to->field, from->field.count + 1), to->field.count = from->field.count,        \
   from->field.count && memcpy(to->field.items, from->field.items, from->field.count * sizeof *from->field.items))

void simplex_copy(Simplex *to, const Simplex *from) {
  meter_add(from->cells.count / CELLS_PER_STEP);
  to->stride = from->stride;
  (void)COPY(cells);
  (void)COPY(of_row);
  (void)COPY(of_column);
  (void)COPY(place);
}

static void double_stride(Simplex *simplex) {
  size_t size = simplex->stride * sizeof(double);
  vector_reserve(&simplex->cells, simplex->cells.count);
  for (uint32_t row = simplex->of_row.count; row-- > 0;) {
    memmove(row_at(simplex, 2 * row), row_at(simplex, row), size);
    memset(row_at(simplex, 2 * row + 1), 0, size);
  }
  simplex->cells.count *= 2;
  simplex->stride *= 2;
}

uint32_t simplex_add_variable(Simplex *simplex, double cost) {
  uint32_t variable = simplex->place.count, column = simplex->of_column.count;
  if (column == simplex->stride) double_stride(simplex);
  row_at(simplex, 0)[column] = cost;
  vector_push(&simplex->of_column, variable);
  vector_push(&simplex->place, (int32_t)column);
  return variable;
}

void simplex_add_row(Simplex *simplex, double bound) {
  uint32_t slack = simplex->place.count;
  vector_push(&simplex->place, -(int32_t)simplex->of_row.count);
  add_empty_row(simplex, slack)[0] = -bound;
}

static void add_multiple(const Simplex *simplex, double *to, const double *row, double factor) {
  meter_add(simplex->of_column.count / CELLS_PER_STEP);
  for (uint32_t j = 0; j < simplex->of_column.count; j++) to[j] += factor * row[j];
}

void simplex_add_to_last_row(Simplex *simplex, uint32_t variable, double factor) {
  double *last = row_at(simplex, simplex->of_row.count - 1);
  int32_t place = simplex->place.items[variable];
  if (place > 0)
    last[place] += factor;
  else
    add_multiple(simplex, last, row_at(simplex, -place), factor);
}

static void pivot(Simplex *simplex, uint32_t row, uint32_t column) {
  double *leaving = row_at(simplex, row), factor = -1 / leaving[column];
  leaving[column] = -1;
  for (uint32_t j = 0; j < simplex->of_column.count; j++) leaving[j] *= factor;
  for (uint32_t i = 0; i < simplex->of_row.count; i++) {
    double *other = row_at(simplex, i), share = other[column];
    if (i == row || share == 0) continue;
    other[column] = 0;
    add_multiple(simplex, other, leaving, share);
  }
  uint32_t entered = simplex->of_column.items[column], left = simplex->of_row.items[row];
  simplex->place.items[simplex->of_row.items[row] = entered] = -(int32_t)row;
  simplex->place.items[simplex->of_column.items[column] = left] = (int32_t)column;
}

// Bland's rule, the lowest variable first, rules out cycling. These return zero for none.
static uint32_t broken_row(const Simplex *simplex) {
  const uint32_t *variables = simplex->of_row.items;
  uint32_t row = 0;
  for (uint32_t i = 1; i < simplex->of_row.count; i++)
    if (row_at(simplex, i)[0] < -NANOSECOND_SHARE && (!row || variables[i] < variables[row])) row = i;
  return row;
}

static uint32_t cheapest_column(const Simplex *simplex, uint32_t row) {
  const uint32_t *variables = simplex->of_column.items;
  const double *broken = row_at(simplex, row), *costs = row_at(simplex, 0);
  uint32_t column = 0;
  double cheapest = 0;
  for (uint32_t j = 1; j < simplex->of_column.count; j++) {
    if (broken[j] <= ZERO) continue;
    double price = costs[j] / broken[j];
    if (column && (price > cheapest || (price == cheapest && variables[j] > variables[column]))) continue;
    column = j;
    cheapest = price;
  }
  return column;
}

bool simplex_solve(Simplex *simplex) {
  for (uint32_t row; (row = broken_row(simplex));) {
    uint32_t column = cheapest_column(simplex, row);
    meter_add(simplex->place.count / 2);
    if (!column) return false;
    pivot(simplex, row, column);
  }
  return true;
}
