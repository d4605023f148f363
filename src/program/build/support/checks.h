// Read before a checked C++ build: turns on the standard library's checks of iterators and algorithms.
#ifndef BANRYE_CHECKS_H
#define BANRYE_CHECKS_H
#if __has_include(<__config>)  // libc++, whose switch has changed twice.
#if __has_include(<__assertion_handler>)
#define _LIBCPP_HARDENING_MODE _LIBCPP_HARDENING_MODE_DEBUG
#elif __has_include(<__assert>)
#define _LIBCPP_ENABLE_ASSERTIONS 1
#else
#define _LIBCPP_DEBUG 1
#endif
#else
#define _GLIBCXX_DEBUG 1
#include <bits/c++config.h>
#include <bits/stl_iterator_base_types.h>
#include <bits/stl_iterator_base_funcs.h>
#include <debug/debug.h>

// These read the whole range in a call that should take log n steps, so long ranges are spared.
#define BANRYE_IF_SHORT(first, last, check) \
    if (std::distance(first, last) <= 64) { check; }
#undef __glibcxx_requires_heap
#define __glibcxx_requires_heap(a, b) BANRYE_IF_SHORT(a, b, __glibcxx_check_heap(a, b))
#undef __glibcxx_requires_heap_pred
#define __glibcxx_requires_heap_pred(a, b, p) BANRYE_IF_SHORT(a, b, __glibcxx_check_heap_pred(a, b, p))
#undef __glibcxx_requires_partitioned_lower
#define __glibcxx_requires_partitioned_lower(a, b, v) \
    BANRYE_IF_SHORT(a, b, __glibcxx_check_partitioned_lower(a, b, v))
#undef __glibcxx_requires_partitioned_upper
#define __glibcxx_requires_partitioned_upper(a, b, v) \
    BANRYE_IF_SHORT(a, b, __glibcxx_check_partitioned_upper(a, b, v))
#undef __glibcxx_requires_partitioned_lower_pred
#define __glibcxx_requires_partitioned_lower_pred(a, b, v, p) \
    BANRYE_IF_SHORT(a, b, __glibcxx_check_partitioned_lower_pred(a, b, v, p))
#undef __glibcxx_requires_partitioned_upper_pred
#define __glibcxx_requires_partitioned_upper_pred(a, b, v, p) \
    BANRYE_IF_SHORT(a, b, __glibcxx_check_partitioned_upper_pred(a, b, v, p))
#endif
#endif
