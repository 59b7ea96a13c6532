// Small programs that a judge accepts, as rows of a test's table. Each prints 42 for the input 21.
// They are not in the test's own file because moc cannot read raw strings that hold code.
#pragma once

#include <QTest>

namespace pw::test {

inline void addColumns() {
    QTest::addColumn<QString>("tool");
    QTest::addColumn<QString>("name");
    QTest::addColumn<QByteArray>("code");
}

inline void row(const char* title, const char* tool, const char* name, const QByteArray& code) {
    QTest::newRow(title) << tool << name << code;
}

inline void addDialectRows() {
    addColumns();
    row("C++", "g++", "-my $olution.cpp",
        "#include <cstdio>\nint main() { int n; std::scanf(\"%d\", &n); std::printf(\"%d\\n\", 2 * n); }");
    row("gets beside C++17", "g++", "a.cpp", R"(#include <cstdio>
        #include <cstdlib>
        int main() { char line[9]; if (int n = atoi(gets(line)); n > 0) printf("%d\n", [](auto m) { return 2 * m; }(n)); })");
    row("a global visit", "g++", "a.cpp", R"(#include <cstdio>
        #include <variant>
        using namespace std;
        int visit[2];
        int main() { auto twice = [](auto n) { return 2 * n; }; scanf("%d", visit); printf("%d\n", twice(*visit)); })");
    row("C++98", "g++", "a.cc", "#include <cstdio>\nint main() { int nullptr = 42; printf(\"%d\\n\", nullptr); }");
    row("C++23", "g++", "a.cpp", R"(#include <cstdio>
        #include <string_view>
        int main() { puts(std::string_view("ab").contains("a") ? "42" : ""); })");
    row("inline in C89", "gcc", "a.c", R"(#include <stdio.h>
        inline int twice(int n) { return 2 * n; }
        int (*volatile call)(int) = twice;
        int main() { printf("%d\n", call(21)); return 0; })");
    row("Python", "python3", "my solution.py", "print(2 * int(input()))");
    row("Java", "javac", "uva 816.java", R"(package judge; // public class Comment
        class Helper { public class Inner {} static String text = "} public class Text"; }
        public final class Main {
            public static void main(String[] words) {
                System.out.println(2 * new java.util.Scanner(System.in).nextInt());
            }
        })");
    row("a second main", "javac", "a.java", R"(
        class Aid { public static void main(String[] words) { System.out.println("a test"); } }
        class Main { static long big = 42L << 40; public static void main(String[] w) { System.out.println(big >> 40); } })");
    row("a helper that calls main", "javac", "a.java", R"(
        public interface Sized { int SIZE = 42; }
        class Aid { static void again() { Solver.main(null); } }
        class Solver { public static void main(String[] words) { System.out.println(Sized.SIZE); } })");
    const QByteArray java = "public class Main { public static void main(String[] w) { System.out.println(42); } }";
    row("Java with a byte-order mark", "javac", "Main.java", "\xEF\xBB\xBF" + java);
    row("a comment in GBK", "javac", "Main.java", "// \xC3\xD4\xB9\xAC\n" + java);
    row("a backslash in Shift JIS", "javac", "Main.java", "// \x95\x5Cup\n" + java);
    row("Rust", "rustc", "my-solution 2.rs", R"(fn main() {
        let line = std::io::stdin().lines().next().unwrap().unwrap();
        println!("{}", 2 * i32::try_from(line.parse::<i64>().unwrap()).unwrap()); })");
    row("Rust 2015", "rustc", "a.rs", R"(fn main() { let async = 42; println!("{}", async); })");
    row("JavaScript", "node", "a.js", "console.log(2 * require('fs').readFileSync('/dev/stdin', 'utf8'))");
    row("a JavaScript module", "node", "a.js", "import fs from 'fs'; console.log(2 * fs.readFileSync(0, 'utf8'))");
}

inline void addMemoryRows() {
    addColumns();
    row("a stack in C", "gcc", "a.c", R"(#include <stdio.h>
        int main() { volatile char table[100 << 20]; for (int at = 0; at < sizeof table; at += 1024) table[at] = 42;
            printf("%d\n", table[0]); })");
    row("a stack in Rust", "rustc", "a.rs", R"(fn main() {
        let mut table = [42u8; 40 << 20]; println!("{}", std::hint::black_box(&mut table)[7]); })");
    row("a stack in JavaScript", "node", "a.js",
        "const depth = n => n ? depth(n - 1) + 1 : 0; console.log(depth(420000) / 10000)");
    row("a stack in Java", "javac", "Main.java", R"(class Main {
        static int depth(int n) { return n > 0 ? depth(n - 1) + 1 : 0; }
        public static void main(String[] words) { System.out.println(depth(420000) / 10000); } })");
    row("garbage in Java", "javac", "Main.java", R"(class Main {
        static byte[][] recent = new byte[16][];
        static int[] table = new int[35 << 20];
        public static void main(String[] words) {
            for (int turn = 0; turn < 1000; ++turn) recent[turn % 16] = new byte[1 << 20];
            System.out.println(42);
        } })");
}

} // namespace pw::test
