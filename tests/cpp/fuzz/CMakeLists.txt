# Each folder of seeds has a target.
file(GLOB readers CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/seeds seeds/[a-z]*)
foreach(reader IN LISTS readers)
  add_executable(fuzz_${reader} fuzz_${reader}.cpp)
  target_link_libraries(fuzz_${reader} PRIVATE gamedp_core)
  target_compile_definitions(fuzz_${reader} PRIVATE GAMEDP_ROOT="${PROJECT_SOURCE_DIR}")
  target_link_options(fuzz_${reader} PRIVATE -fsanitize=fuzzer)
  set_target_properties(fuzz_${reader} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endforeach()
