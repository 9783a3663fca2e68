find_package(GTest 1.12 QUIET)
if(NOT GTest_FOUND)
  include(FetchContent)
  set(BUILD_GMOCK OFF)
  set(INSTALL_GTEST OFF)
  FetchContent_Declare(googletest
    GIT_REPOSITORY https://github.com/google/googletest.git
    GIT_TAG v1.15.2
    GIT_SHALLOW ON)
  FetchContent_MakeAvailable(googletest)
endif()

file(GLOB test_sources CONFIGURE_DEPENDS *_test.cpp games/*_test.cpp)
add_executable(gamedp_tests support.cpp ${test_sources})
unite_by_folder(gamedp_tests ${test_sources})
target_include_directories(gamedp_tests PRIVATE .)
target_link_libraries(gamedp_tests PRIVATE gamedp_core GTest::gtest_main)
target_compile_definitions(gamedp_tests PRIVATE GAMEDP_ROOT="${PROJECT_SOURCE_DIR}")
# Optimising the assertions would take longer than running them.
target_compile_options(gamedp_tests PRIVATE -O0)
target_precompile_headers(gamedp_tests PRIVATE <gtest/gtest.h> <algorithm> <functional>)

include(GoogleTest)
gtest_discover_tests(gamedp_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 600 NO_PRETTY_VALUES)
