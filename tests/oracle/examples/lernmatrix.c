/* Steinbuch's Lernmatrix as a program: a case on each line in, its labels on a line out.
 * Every number in these cases is a whole one, so no JSON library is needed. */
#define _POSIX_C_SOURCE 200809L
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The numbers in the list under a key, in order, however the list is nested. */
static long *numbers(char *line, const char *key, size_t *count) {
  long *found = malloc(strlen(line) * sizeof *found);
  char *at = strchr(strstr(line, key), '[');
  int depth = 0;
  *count = 0;
  do {
    if (isdigit(*at)) found[(*count)++] = strtol(at, &at, 10);
    depth += (*at == '[') - (*at == ']');
    at++;
  } while (depth > 0);
  return found;
}

int main(void) {
  char *line = NULL;
  size_t capacity = 0, cells, rows, asked;
  while (getline(&line, &capacity, stdin) > 0) {
    long *X = numbers(line, "\"X\"", &cells), *y = numbers(line, "\"y\"", &rows);
    long *queries = numbers(line, "\"queries\"", &asked), highest = 0;
    size_t n = cells / rows;
    for (size_t k = 0; k < rows; k++)
      if (y[k] > highest) highest = y[k];

    long *M = calloc((highest + 1) * n, sizeof *M);
    char *is_learned = calloc(highest + 1, 1);
    for (size_t k = 0; k < rows; k++) {
      is_learned[y[k]] = 1;
      for (size_t j = 0; j < n; j++) M[y[k] * n + j] += 2 * X[k * n + j] - 1; /* (11) */
    }

    for (size_t q = 0; q < asked; q += n) {
      long winner = 0, largest = 0;
      for (long i = 1; i <= highest; i++) {
        long sum = 0;
        for (size_t j = 0; j < n; j++) sum += M[i * n + j] * queries[q + j]; /* (14) */
        if (is_learned[i] && (winner == 0 || sum > largest)) winner = i, largest = sum;
      }
      printf("%c%ld", q == 0 ? '[' : ',', winner);
    }
    puts("]");
    fflush(stdout);
    free(X), free(y), free(queries), free(M), free(is_learned);
  }
  free(line);
}
