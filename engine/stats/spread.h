#pragma once

#include <algorithm>
#include <vector>

namespace adit {

// Of repeated measurements; 0 if there are none.
inline double medianOf(std::vector<double> values) {
    std::ranges::sort(values);
    return values.empty() ? 0 : (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

// Half their range, as a fraction of the median. From five on, the highest and the lowest are left out.
inline double spreadOf(std::vector<double> values) {
    const double median = medianOf(values);
    std::ranges::sort(values);
    const std::size_t trim = values.size() >= 5 ? 1 : 0;
    return median == 0 ? 0 : (values[values.size() - 1 - trim] - values[trim]) / 2 / median;
}

// The least relative difference between two medians that is taken to be real.
inline double noiseBetween(const std::vector<double>& a, const std::vector<double>& b) {
    return std::max(0.005, spreadOf(a) + spreadOf(b));
}

} // namespace adit
