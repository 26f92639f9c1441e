// Makes each use of libstdc++'s uniform_int_distribution one draw. Hooking its engine would not do: it
// rejects a raw zero for ever.
#pragma once
#pragma GCC system_header

#define uniform_int_distribution __stress_plain_uniform_int_distribution
#include_next <bits/uniform_int_dist.h>
#undef uniform_int_distribution

namespace std {

template <class _Int = int>
class uniform_int_distribution : public __stress_plain_uniform_int_distribution<_Int> {
  using _Plain = __stress_plain_uniform_int_distribution<_Int>;

 public:
  using typename _Plain::param_type;

  // Spelt out, as inherited constructors would not let the type be deduced.
  uniform_int_distribution() {}
  explicit uniform_int_distribution(_Int __a) : _Plain(__a) {}
  explicit uniform_int_distribution(_Int __a, _Int __b) : _Plain(__a, __b) {}
  explicit uniform_int_distribution(const param_type& __range) : _Plain(__range) {}

  template <class _Engine>
  _Int operator()(_Engine& __engine) {
    return (*this)(__engine, this->param());
  }

  template <class _Engine>
  _Int operator()(_Engine& __engine, const param_type& __range) {
    using _Wide = unsigned long long;
    if (sizeof(_Int) > sizeof(_Wide) || __range.b() < __range.a())
      return _Plain::operator()(__engine, __range);
    __stress_pause();
    const _Wide __natural = _Plain::operator()(__engine, __range);
    __stress_resume();
    const _Wide __least = __range.a();
    return __least + __stress_draw(__natural - __least, _Wide(__range.b()) - __least, __stress_bounded);
  }
};

}  // namespace std
