cmake_minimum_required(VERSION 3.21)
project(gamedp LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

option(GAMEDP_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(GAMEDP_FUZZ "Sanitize, and build the libFuzzer targets too (needs Clang)" OFF)
option(GAMEDP_LINT "Compile every source and link nothing, for CMAKE_CXX_CLANG_TIDY" OFF)

# Omitted fields are meant: every struct gives its members defaults.
add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers)
if(GAMEDP_SANITIZE OR GAMEDP_FUZZ)
  # Instrumented code takes far longer to compile above -O1.
  add_compile_options(-O1 -fsanitize=address,undefined -fno-sanitize-recover=all)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
  # Where the kernel randomises 32 bits, a movable program can land in an older sanitizer's heap.
  add_link_options($<$<PLATFORM_ID:Linux>:-no-pie>)
endif()
if(GAMEDP_FUZZ)
  # A call at every comparison would make the solvers several times slower.
  add_compile_options(-fsanitize=fuzzer-no-link
                      -fno-sanitize-coverage=trace-cmp,indirect-calls,stack-depth)
  # Apple's linker rejects code that is instrumented for both libFuzzer and undefined behaviour.
  add_link_options($<$<PLATFORM_ID:Darwin>:-fuse-ld=lld>)
endif()

# A unity build takes each folder as one unit, and so reads the standard library once for it.
function(unite_by_folder target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  foreach(source IN LISTS ARGN)
    file(RELATIVE_PATH path ${PROJECT_SOURCE_DIR} ${source})
    cmake_path(GET path PARENT_PATH folder)
    string(MAKE_C_IDENTIFIER ${folder} group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
endfunction()

if(GAMEDP_LINT)
  add_subdirectory(tests/lint)
  return()
endif()

file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS cpp/core/*.cpp cpp/engines/*.cpp cpp/problems/*.cpp
  cpp/rules/*.cpp)
add_library(gamedp_core STATIC ${core_sources})
target_include_directories(gamedp_core PUBLIC cpp)
unite_by_folder(gamedp_core ${core_sources})

if(EMSCRIPTEN)
  add_subdirectory(cpp/wasm)
else()
  enable_testing()
  add_subdirectory(tests/cpp)
endif()
if(GAMEDP_FUZZ)
  add_subdirectory(tests/cpp/fuzz)
endif()
