adit_layer(support)
target_link_libraries(adit_support PUBLIC adit_engine Qt6::Test PkgConfig::argon2)
target_compile_definitions(adit_support PRIVATE ADIT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
# Unrolled tables of cases gain nothing from the optimiser, and take most of the build's time with it.
target_compile_options(adit_support PUBLIC -O0)
