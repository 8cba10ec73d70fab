// Matrices: their constructors, operators and functions.
#pragma once

namespace metal {

template <class T, int Columns, int Rows>
struct matrix {
  static_assert(model::is_one_of<T, float, half>, "a matrix holds float or half");
  using Column = vec<T, Rows>;
  using Row = vec<T, Columns>;

  Column columns[Columns];

  matrix() = default;
  explicit constexpr matrix(T diagonal) : columns{} {
    for (int i = 0; i < Columns && i < Rows; i++) columns[i].lanes[i] = diagonal;
  }
  template <int... Sizes,
            model::require<sizeof...(Sizes) == Columns && ((Sizes == Rows) && ...)> = 0>
  constexpr matrix(vec<T, Sizes>... given) : columns{given...} {}
  template <class... Scalars,
            model::require<sizeof...(Scalars) == Columns * Rows &&
                           (model::is_scalar<Scalars> && ...)> = 0>
  constexpr matrix(Scalars... given) : columns{} {
    const T scalars[] = {T(given)...};
    for (int i = 0; i < Columns * Rows; i++) columns[i / Rows].lanes[i % Rows] = scalars[i];
  }
  template <class From>
  explicit constexpr matrix(matrix<From, Columns, Rows> from) : columns{} {
    for (int i = 0; i < Columns; i++) columns[i] = Column(from.columns[i]);
  }

  // A column stays in its matrix's address space. OpenCL cannot tell a method's `constant` from
  // its `const device`, so there a column can only be copied.
  thread Column& operator[](int i) __private& { return columns[i]; }
  threadgroup Column& operator[](int i) __local& { return columns[i]; }
  device Column& operator[](int i) __global& { return *(device Column*)&columns[i]; }
  const thread Column& operator[](int i) const __private& { return columns[i]; }
  const Column& operator[](int i) const __global& { return columns[i]; }
  Column operator[](int i) const&& { return columns[i]; }

  friend matrix operator+(matrix a, matrix b) {
    for (int i = 0; i < Columns; i++) a.columns[i] += b.columns[i];
    return a;
  }
  friend matrix operator-(matrix a, matrix b) {
    for (int i = 0; i < Columns; i++) a.columns[i] -= b.columns[i];
    return a;
  }
  friend matrix operator*(matrix a, T b) {
    for (int i = 0; i < Columns; i++) a.columns[i] *= b;
    return a;
  }
  friend matrix operator*(T a, matrix b) { return b * a; }
  friend Column operator*(matrix a, Row b) {
    Column sum = a.columns[0] * b.lanes[0];
    for (int i = 1; i < Columns; i++) sum += a.columns[i] * b.lanes[i];
    return sum;
  }
  friend Row operator*(Column a, matrix b) {
    Row product;
    for (int i = 0; i < Columns; i++) product.lanes[i] = dot(a, b.columns[i]);
    return product;
  }
  template <int N>
  matrix<T, N, Rows> operator*(matrix<T, N, Columns> b) const {
    matrix<T, N, Rows> product;
    for (int i = 0; i < N; i++) product.columns[i] = *this * b.columns[i];
    return product;
  }
};

template <class T, int Columns, int Rows>
matrix<T, Rows, Columns> transpose(matrix<T, Columns, Rows> m) {
  matrix<T, Rows, Columns> result;
  for (int c = 0; c < Columns; c++) {
    for (int r = 0; r < Rows; r++) result.columns[r].lanes[c] = m.columns[c].lanes[r];
  }
  return result;
}

/// Expands along the first column.
template <class T, int N>
T determinant(matrix<T, N, N> m) {
  if constexpr (N == 2) {
    return m[0][0] * m[1][1] - m[1][0] * m[0][1];
  } else {
    T sum = 0;
    for (int row = 0; row < N; row++) {
      matrix<T, N - 1, N - 1> minor;
      for (int c = 0; c < N - 1; c++) {
        for (int r = 0; r < N - 1; r++) minor[c][r] = m[c + 1][r < row ? r : r + 1];
      }
      sum += (row % 2 == 0 ? m[0][row] : -m[0][row]) * determinant(minor);
    }
    return sum;
  }
}

#define MATRICES(Columns, T)                    \
  using T##Columns##x2 = matrix<T, Columns, 2>; \
  using T##Columns##x3 = matrix<T, Columns, 3>; \
  using T##Columns##x4 = matrix<T, Columns, 4>;
FOR_SIZES(MATRICES, float)
FOR_SIZES(MATRICES, half)
#undef MATRICES

}  // namespace metal
