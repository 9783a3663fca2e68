// What the hooks of `hooks.ts` call. It writes the lines that `trace.ts` reads.
#pragma once

#include <cstdio>
#include <cstdlib>
#include <map>
#include <set>
#include <string>
#include <tuple>
#include <type_traits>
#include <vector>

namespace gamedp_probe {

using Text = std::string;

constexpr std::size_t kMostEntries = 300'000;
constexpr std::size_t kMostCalls = 300'000;
constexpr std::size_t kDeepest = 1500;
constexpr std::size_t kMostReentries = 200;

class Watch;

/// All the calls of one function with the same integer arguments.
struct Record {
  Text value;
  /// The times that it made two or more calls, and the calls that it made then.
  std::size_t runs = 0;
  std::size_t digest = 0;
  /// Whether all those runs were alike, as they are unless something else tells them apart.
  bool isSteady = true;
  std::size_t onStack = 0;
};

struct Frame {
  std::pair<const Text, Record>* call;
  std::size_t calls = 0;
  std::size_t digest = 0;
};

struct Trace {
  std::FILE* file = std::fopen("gamedp.trace", "w");
  /// With none, the run is for its calls, and ends when it has shown enough.
  std::size_t reach = std::strtoul(std::getenv("GAMEDP_REACH"), nullptr, 10);
  std::map<Text, Text> arrays;
  std::set<const Watch*> watches;
  std::map<Text, Record> records;
  std::vector<Frame> stack;
  std::size_t calls = 0;
  bool hasStrayed = false;
};

/// It is never destroyed, since the program's own globals use it to the last.
inline Trace& trace = *new Trace;

template <class T>
concept Scalar = std::is_integral_v<T> || std::is_enum_v<T>;
template <class T>
concept Keyed = requires { typename T::mapped_type; };
template <class T>
concept Indexed = !Keyed<T> && requires(const T& list) {
  list.size();
  list[0];
};
template <class T>
concept Tuple = requires { std::tuple_size<T>::value; };

template <class T>
Text spell(const T& key) {
  Text text;
  const auto add = [&](const auto& part) { text += (text.empty() ? "" : ", ") + spell(part); };
  if constexpr (Scalar<T>) {
    return std::to_string(static_cast<long long>(key));
  } else if constexpr (std::is_same_v<T, Text>) {
    return key.find_first_of("\t\n") == Text::npos ? '"' + key + '"' : "?";
  } else if constexpr (Tuple<T>) {
    std::apply([&](const auto&... parts) { (add(parts), ...); }, key);
  } else if constexpr (Indexed<T>) {
    for (std::size_t index = 0; index < key.size(); ++index) add(key[index]);
  }
  return '{' + text + '}';
}

/// The entries of one array, a line each.
struct Listing {
  const char* kind = "array";
  Text lines;
  std::size_t count = 0;

  template <class T>
  void add(const Text& name, const T& item) {
    if (count > kMostEntries) return;
    if constexpr (std::is_arithmetic_v<T> || Scalar<T>) {
      ++count;
      lines += kind + ('\t' + name) + '\t' + spell(static_cast<long long>(item)) + '\n';
    } else if constexpr (Keyed<T>) {
      kind = "keyed";
      for (const auto& entry : item) add(name + '[' + spell(entry.first) + ']', entry.second);
    } else if constexpr (Indexed<T> && !std::is_same_v<T, Text>) {
      for (std::size_t index = 0; index < item.size() && index < trace.reach; ++index)
        add(name + '[' + spell(index) + ']', item[index]);
    } else if constexpr (requires { item.gamedp_fields(); }) {
      std::apply([&](auto... fields) { (add(name + '.' + fields.first, fields.second), ...); },
                 item.gamedp_fields());
    } else if constexpr (requires { item.first, item.second; }) {
      add(name + ".first", item.first);
      add(name + ".second", item.second);
    } else if constexpr (requires { item.has_value(); }) {
      if (item.has_value()) add(name, *item);
    } else if constexpr (std::is_class_v<T> && std::is_convertible_v<T, bool>) {
      add(name, static_cast<bool>(item));
    }
  }

  /// A built-in array comes as its first element and its lengths, since they may be variables.
  template <class T>
  void addBlock(const Text& name, const T* first, std::vector<std::size_t> lengths) {
    if (lengths.empty()) return add(name, *first);
    const std::size_t length = lengths.front();
    lengths.erase(lengths.begin());
    std::size_t stride = 1;
    for (const std::size_t inner : lengths) stride *= inner;
    for (std::size_t index = 0; index < length && index < trace.reach; ++index)
      addBlock(name + '[' + spell(index) + ']', first + index * stride, lengths);
  }
};

/// Stands after an array's declaration, and lists it when both go out of scope.
class Watch {
 public:
  template <class T>
  Watch(const char* name, T* first, std::initializer_list<std::size_t> lengths) {
    if constexpr (std::is_array_v<T>) {
      watch(name, reinterpret_cast<const std::remove_extent_t<T>*>(first), lengths);
      lengths_.push_back(std::extent_v<T>);
    } else if constexpr (!std::is_function_v<T>) {
      if (lengths.size() > 0 || Keyed<T> || Indexed<T>) watch(name, first, lengths);
    }
  }
  /// A copy belongs to another object, whose array is elsewhere.
  Watch(const Watch& /*unused*/) {}
  Watch& operator=(const Watch& /*unused*/) { return *this; }
  ~Watch() {
    if (list_ != nullptr && trace.watches.erase(this) > 0) keep();
  }

  void keep() const {
    Listing listing;
    list_(*this, listing);
    if (listing.count > 0) trace.arrays[name_] = listing.count > kMostEntries ? "" : listing.lines;
  }

 private:
  template <class T>
  void watch(const char* name, const T* first, std::initializer_list<std::size_t> lengths) {
    if (trace.reach == 0) return;
    name_ = name;
    first_ = first;
    lengths_ = lengths;
    list_ = [](const Watch& self, Listing& listing) {
      listing.addBlock(self.name_, static_cast<const T*>(self.first_), self.lengths_);
    };
    trace.watches.insert(this);
  }

  const char* name_ = nullptr;
  const void* first_ = nullptr;
  std::vector<std::size_t> lengths_;
  void (*list_)(const Watch&, Listing&) = nullptr;
};

inline void finish() {
  for (const Watch* watch : trace.watches) watch->keep();
  for (const auto& array : trace.arrays) std::fputs(array.second.c_str(), trace.file);
  for (const auto& [name, record] : trace.records) {
    if (trace.reach > 0) {
      if (trace.records.size() < kMostEntries) std::fputs(record.value.c_str(), trace.file);
    } else if (record.isSteady && record.runs > 1 && trace.calls > kMostCalls) {
      std::fprintf(trace.file, "again\t%s\t%zu\n%s", name.c_str(), record.runs,
                   record.value.c_str());
    }
  }
  std::fflush(trace.file);
}

/// Registered before any of the program's globals is made, so it runs after they have gone.
inline const int finishing = std::atexit(finish);

/// Stands at the start of a recursive function.
class Call {
 public:
  template <class... Arguments>
  explicit Call(const char* function, const Arguments&... arguments) {
    Text list;
    const auto add = [&]<class T>(const T& argument) {
      if constexpr (Scalar<T>) list += (list.empty() ? "" : ", ") + spell(argument);
    };
    (add(arguments), ...);
    if (list.empty() || trace.records.size() >= kMostEntries) return;
    call_ = &*trace.records.try_emplace(function + ('(' + list) + ')').first;
    if (!trace.stack.empty()) {
      Frame& caller = trace.stack.back();
      ++caller.calls;
      caller.digest = 31 * caller.digest + std::hash<Text>()(call_->first);
    }
    trace.stack.push_back({call_});
    const bool isRunaway =
        ++call_->second.onStack > kMostReentries || trace.stack.size() > kDeepest;
    if (trace.reach == 0 && (isRunaway || ++trace.calls > kMostCalls)) stop(isRunaway);
  }
  Call(const Call&) = delete;
  Call& operator=(const Call&) = delete;

  ~Call() {
    if (call_ == nullptr) return;
    const Frame frame = trace.stack.back();
    trace.stack.pop_back();
    Record& record = call_->second;
    --record.onStack;
    if (frame.calls > 1) {
      record.isSteady &=
          record.runs++ == 0 || (record.digest == frame.digest && record.value == value_);
      record.digest = frame.digest;
    }
    record.value = value_;
  }

  template <class T>
  T gives(T value) {
    if (call_ != nullptr) {
      Listing listing{"call"};
      listing.add(call_->first, value);
      value_ = listing.lines;
    }
    return value;
  }

 private:
  [[noreturn]] static void stop(bool isRunaway) {
    for (std::size_t depth = 0; isRunaway && depth < trace.stack.size(); ++depth)
      std::fprintf(trace.file, "stack\t%s\n", trace.stack[depth].call->first.c_str());
    finish();
    std::_Exit(0);
  }

  std::pair<const Text, Record>* call_ = nullptr;
  Text value_;
};

/// Written at once, since the program may not survive it.
inline void reportOutside(int line, long long index, std::size_t length) {
  if (trace.hasStrayed) return;
  trace.hasStrayed = true;
  std::fprintf(trace.file, "outside\t%d\t%lld\t%zu\n", line, index, length);
  std::fflush(trace.file);
}

/// Takes the place of `list[index]`.
template <class List, class Index>
constexpr decltype(auto) at(List&& list, Index index, int line) {
  using Plain = std::remove_cvref_t<List>;
  const auto check = [&](std::size_t length, std::size_t spare) {
    if constexpr (std::is_integral_v<Index>) {
      if (static_cast<unsigned long long>(index) >= length + spare)
        reportOutside(line, static_cast<std::make_signed_t<decltype(+index)>>(index), length);
    }
  };
  if constexpr (std::is_bounded_array_v<Plain>) check(std::extent_v<Plain>, 0);
  // A string may be read at its end.
  if constexpr (Indexed<Plain>) check(list.size(), std::is_same_v<Plain, Text> ? 1 : 0);
  return list[index];
}

}  // namespace gamedp_probe
