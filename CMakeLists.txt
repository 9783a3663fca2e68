cmake_minimum_required(VERSION 3.20)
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
option(GAMEDP_FUZZ "Build the libFuzzer targets instead of the tests (needs Clang)" OFF)

# Omitted fields are meant: every struct gives its members defaults.
add_compile_options(-Wall -Wextra -Wpedantic -Wno-missing-field-initializers)
if(GAMEDP_SANITIZE OR GAMEDP_FUZZ)
  # Instrumented code takes far longer to compile above -O1.
  add_compile_options(-O1 -fsanitize=address,undefined -fno-sanitize-recover=all)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()
if(GAMEDP_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS cpp/core/*.cpp cpp/games/*.cpp)
add_library(gamedp_core STATIC ${core_sources})
target_include_directories(gamedp_core PUBLIC cpp)

if(EMSCRIPTEN)
  add_subdirectory(cpp/wasm)
elseif(GAMEDP_FUZZ)
  add_subdirectory(tests/cpp/fuzz)
else()
  enable_testing()
  add_subdirectory(tests/cpp)
endif()
