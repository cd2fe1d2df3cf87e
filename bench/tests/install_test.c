/* The installed program, the packages, and C projects that use the library. */
#include "tests/shell.h"

#define INSTALL "cmake --install \"$BUILD\" --prefix \"$PWD/first\" >log && mv first moved && "
#define CONSUMER "\"$SOURCE/bench/tests/consumer\""
#define BUILD_CONSUMER(options)                       \
    "CC=" C_COMPILER " CXX=absent cmake -S " CONSUMER \
    " -B b -DCMAKE_DISABLE_FIND_PACKAGE_benchmark=ON " options " && cmake --build b && b/consumer"

static void the_installed_program_needs_no_source_tree(void **state)
{
    use_real_gnuplot();
    expect(INSTALL
           "{ grep -rlF \"$SOURCE/\" moved/bin moved/lib*/{cmake,pkgconfig}; [ $? = 1 ]; } && "
           "moved/bin/walkbench run --add moved/share/doc/walkbench/examples/shifts.c "
           "--strategy hash --workload laps --size 16 && "
           "moved/bin/walkbench plot && grep shifts results/*/charts/mower-laps-time.svg",
           0, "");
    expect("ls "
           "moved/share/{man/man1/walkbench.1,bash-completion/completions/walkbench,zsh/"
           "{site-functions,vendor-completions}/_walkbench}",
           0, "walkbench.1");
    expect_exactly("ls moved/include/walkbench",
                   "answers.hpp\nbench.h\nbench.hpp\ncore.h\nmower.h\nsnail.h\n");
    expect("for f in sorting summing; do moved/bin/walkbench run --problem "
           "moved/share/doc/walkbench/examples/$f.c --size 9 --rounds 1 || exit; done",
           0, "each half, and then");
}

static void find_package_and_pkg_config_find_the_library(void **state)
{
    expect(INSTALL BUILD_CONSUMER("-DCMAKE_PREFIX_PATH=\"$PWD/moved\""), 0, "gap 2, row 3");
    expect(C_COMPILER " " CONSUMER
                      "/main.c $(PKG_CONFIG_PATH=$(echo moved/lib*/pkgconfig) pkg-config "
                      "--cflags --libs walkbench) && ./a.out",
           0, "gap 2, row 3");
}

static void fetch_content_builds_the_library_alone(void **state)
{
    expect("git init -qb main origin && cp -r \"$SOURCE\"/{CMakeLists.txt,algorithms,bench} origin "
           "&& git -C origin add . && "
           "git -C origin -c user.name=test -c user.email=test@localhost -c commit.gpgsign=false "
           "commit -qm copy && " BUILD_CONSUMER("-DFROM=\"file://$PWD/origin\""),
           0, "gap 2, row 3");
}

static void cpack_makes_a_tarball_and_a_deb(void **state)
{
    expect("cpack --config \"$BUILD/CPackConfig.cmake\" -G TGZ && tar tf walkbench-*.tar.gz", 0,
           "/bin/walkbench");
    if (shell("command -v dpkg-shlibdeps && command -v file") != 0)
        skip();
    expect("cpack --config \"$BUILD/CPackConfig.cmake\" -G DEB >log && dpkg-deb -f walkbench_*.deb "
           "Depends",
           0, "gnuplot");
    expect_printed("libjansson", true);
}

int main(void)
{
    const struct CMUnitTest tests[] = {SHELL_TEST(the_installed_program_needs_no_source_tree),
                                       SHELL_TEST(find_package_and_pkg_config_find_the_library),
                                       SHELL_TEST(fetch_content_builds_the_library_alone),
                                       SHELL_TEST(cpack_makes_a_tarball_and_a_deb)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
