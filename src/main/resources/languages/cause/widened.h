/* Read before a source whose int has become long, for the places where the library insists on int. */
static long (*simpan_order)(const void *, const void *);

static int simpan_sign(const void *left, const void *right) {
  long order = simpan_order(left, right);
  return (order > 0) - (order < 0);
}

#define simpan_qsort(base, count, size, ...)                                                       \
  (simpan_order = (__VA_ARGS__), qsort(base, count, size, simpan_sign))

#ifdef __cplusplus
namespace std {

template <class A, class B>
  requires(!__is_same(A, B))
constexpr auto max(A a, B b) -> decltype(a + b) {
  return a < b ? b : a;
}

template <class A, class B>
  requires(!__is_same(A, B))
constexpr auto min(A a, B b) -> decltype(a + b) {
  return b < a ? b : a;
}

template <class Stream, class Value>
  requires(__is_same(Value, __int128))
auto operator<<(Stream &out, Value value) -> decltype(out.width(), out) {
  out << static_cast<long long>(value);
  return out;
}

} // namespace std
#endif
