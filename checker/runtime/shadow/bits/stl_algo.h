// Makes libstdc++'s shuffle one draw a step, where it would pack two steps into one number.
#pragma once
#pragma GCC system_header

#define shuffle __stress_plain_shuffle
#include_next <bits/stl_algo.h>
#undef shuffle

namespace std {

template <class _Iterator, class _Engine>
void shuffle(_Iterator __first, _Iterator __last, _Engine&& __engine) {
  const size_t __n = __last - __first;
  size_t* const __order = new size_t[2 * __n];
  size_t* const __place = __order + __n;
  for (size_t __i = 0; __i < __n; ++__i) __order[__i] = __i;
  __stress_pause();
  std::__stress_plain_shuffle(__order, __order + __n, __engine);
  __stress_resume();

  // Undoing the steps from the last finds where each element was swapped to.
  for (size_t __i = 0; __i < __n; ++__i) __place[__order[__i]] = __i;
  for (size_t __i = __n; __i-- > 1;) {
    __order[__place[__i]] = __order[__i];
    __place[__order[__i]] = __place[__i];
  }
  for (size_t __i = 1; __i < __n; ++__i) {
    const size_t __back = __stress_draw(__i - __place[__i], __i, __stress_swap);
    if (__back != 0) std::iter_swap(__first + __i, __first + (__i - __back));
  }
  delete[] __order;
}

}  // namespace std
