# Linting has builds of its own, so that a finding never keeps the tests from running.
set(root ${PROJECT_SOURCE_DIR})
file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${root}/cpp/*.cpp ${root}/tests/*.cpp ${root}/web/*.cpp)
file(GLOB bindings ${root}/cpp/wasm/*.cpp)
# Without carets, Clang also keeps its count of warnings in system headers to itself.
list(APPEND CMAKE_CXX_CLANG_TIDY --extra-arg=-fno-caret-diagnostics)

if(EMSCRIPTEN)
  set(sources ${bindings})
  # These are what em++ tells its own Clang. Clang 14 also needs the last two, since it cannot parse
  # the places where this libc++ puts its attributes.
  set(flags
    --target=wasm32-unknown-emscripten
    --sysroot=${EMSCRIPTEN_SYSROOT}
    -isystem${EMSCRIPTEN_SYSROOT}/include/c++/v1
    -isystem${EMSCRIPTEN_SYSROOT}/include/compat
    -fno-exceptions
    -D_LIBCPP_DISABLE_VISIBILITY_ANNOTATIONS
    -D_LIBCPP_TYPE_VISIBILITY_DEFAULT=)
  list(TRANSFORM flags PREPEND --extra-arg=)
  # Binding blocks use Embind's namespace, as its manual does.
  list(APPEND CMAKE_CXX_CLANG_TIDY ${flags} --checks=-google-build-using-namespace)
else()
  list(REMOVE_ITEM sources ${bindings})
  find_package(GTest REQUIRED)
  link_libraries(GTest::gtest)
endif()

set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_CURRENT_SOURCE_DIR}/preprocess.sh)
add_library(gamedp_lint OBJECT ${sources})
target_include_directories(gamedp_lint PRIVATE ${root}/cpp ${root}/tests/cpp)
target_compile_options(gamedp_lint PRIVATE -w)

# A change to the checks changes every command, and so lints everything again.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${root}/.clang-tidy ${sources})
file(SHA1 ${root}/.clang-tidy checks)
target_compile_definitions(gamedp_lint PRIVATE GAMEDP_ROOT="" GAMEDP_CHECKS=${checks})

# A LeetCode class has no includes of its own.
file(GLOB classes ${root}/tests/web/programs/pairs/leetcode*.cpp)
set_source_files_properties(${classes} PROPERTIES
  COMPILE_OPTIONS "-include;${root}/web/common/run/source/gamedp_class.h")

# Programs must stand alone, and an unused using-declaration is found only in a file that does.
set(united)
foreach(source IN LISTS sources)
  file(STRINGS ${source} reasons REGEX "^(int|signed|int32_t) main|^class Solution|LLVMFuzzer|EMSCRIPTEN_BINDINGS|^ *using [A-Za-z_:]+;")
  if(NOT reasons)
    list(APPEND united ${source})
  endif()
endforeach()
unite_by_folder(gamedp_lint ${united})
