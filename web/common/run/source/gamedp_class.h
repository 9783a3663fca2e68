// What LeetCode puts around a `class Solution`. Any C++ from 2011 on must take this.
#pragma once

#include <bits/stdc++.h>

namespace gamedp_class {

/// Reads the next number, and says which character ends it.
inline int takeNumber(int& number) {
  int next = std::getchar();
  while (next != EOF && next != '-' && std::isdigit(next) == 0) next = std::getchar();
  const int sign = next == '-' ? -1 : 1;
  if (sign < 0) next = std::getchar();
  for (number = 0; std::isdigit(next) != 0; next = std::getchar())
    number = 10 * number + sign * (next - '0');
  return next;
}

inline bool take(int& number) {
  return takeNumber(number) != EOF;
}

/// A new list each time, with no spare room in which an index past its end could hide.
inline bool take(std::vector<int>& list) {
  std::vector<int> numbers;
  int end = ',';
  for (int number = 0; end == ','; numbers.push_back(number)) end = takeNumber(number);
  list = std::vector<int>(numbers);
  return end != EOF;
}

inline void give(const std::string& answer) {
  static std::FILE* const answers = std::fopen("user.out", "w");
  std::fprintf(answers, "%s\n", answer.c_str());
}

inline void give(int answer) {
  give(std::to_string(answer));
}

inline void give(bool answer) {
  give(std::string(answer ? "true" : "false"));
}

}  // namespace gamedp_class

using namespace std;

// A `main` that tries the class on an example is not run.
#define main gamedp_own_main
