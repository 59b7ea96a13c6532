// Puzzles as spreadsheets, programs and posts lay them out, and what each must be read as.
#pragma once

#include <QTest>

namespace pw::test {

/// An outcome is each puzzle's rows, "b" if Black is to move, <name> and {notes}, after "?" if there is a warning; or
/// "!" and an error's place.
/// "^" stands for the empty top rows of a tall board.
inline void row(const char* name, const char* text, const char* outcome) {
    QTest::newRow(name) << QString(text) << QString(outcome);
}

inline void addSheets() {
    row("empty fields", ",,K\nR,,P\n", "..K/R.P");
    row("semicolons", ";;K\nR;;P\n", "..K/R.P");
    row("tabs", "\t\tK\nR\t\tP\n", "..K/R.P");
    row("tabs at the end", "K\t\t\nR\tP\t\n", "K../RP.");
    row("empty rows", ",,\n,,K\n,,\nR,,P\n,,\n", ".../..K/.../R.P/...");
    row("marks and padding", ".,.,K,,\nR,.,P,,\n,,,,\n", "..K/R.P");
    row("trailing commas", "A,B,\nB,A,\n", "AB/BA");
    row("titled sheet", "First,,\n,,K\nR,,P\n", "..K/R.P <First>");
    row("sized sheet", "2,3,\n,,K\nR,,P\n", "..K/R.P");
    row("two sheets", ",,K\nR,,P\n\nQ,\n,N\n", "..K/R.P + Q./.N");
    row("quoted sheet", "\"\",\"\",\"K\"\n\"R\",\"\",\"P\"\n", "..K/R.P");
    row("sheet with coordinates", ",a,b,c\n2,,,K\n1,R,,P\n", "..K/R.P");
    row("empty row with its coordinate", ",a,b,c\n3,,,\n2,,,K\n1,R,,P\n", ".../..K/R.P");
    row("data frame", ",0,1,2\n0,,,K\n1,R,,P\n", "..K/R.P");
    row("sep line", "sep=;\n;;K\nR;;P\n", "..K/R.P");
    row("blocks in a sheet", ",,\nA,,\nA,C,\n", ".../A../AC.");
    row("bracket under a sheet", "Q,,K\nR,,P\n]\n", "Q.K/R.P");
    row("ragged sheet", "Q,,K\nR,P\n", "!2:1");
    row("indented by tabs", "\t. . K\n\tR . P\n", "..K/R.P");
    row("packed and indented", "\t..K\n\tR.P\n", "..K/R.P");
    row("quoted contest", "\"2\",\"2\"\n\"K\",\"A1\"\n\"Q\",\"B2\"\n", ".Q/K.");
    row("quoted maze", "\"A, b\",,,,\n2,1,\"N\",1,1\n0,,,,\n", "maze <A, b>");
    row("padded maze", "One,,,,\n2,1,N,1,1\n0,,,,\nEND,,,,\n", "maze <One>");
    row("names", "name,fen\nA b,2K/R1P\n\"Say \"\"hi\"\", twice\",2K/R1P\n",
        "..K/R.P <A b> + ..K/R.P <Say \"hi\", twice>");
    row("title above a header", "My sheet,\n\nname,fen\nA,2K/R1P\n", "..K/R.P <A> {My sheet}");
    row("names last", "fen;title\n2K/R1P;First\n", "..K/R.P <First>");
    row("more columns", "id,name,fen,rating,notes\n7,First,2K/R1P w - - 0 1,1200,\"two\nlines\"\n",
        "..K/R.P <First> {id: 7\nrating: 1200\ntwo\nlines}");
    row("name of two lines", "name,fen\n\"A\nb\",2K/R1P\nC,2K/R1P\n", "..K/R.P <A b> + ..K/R.P <C>");
    row("later name of two lines", "name,fen\nC,2K/R1P\n\"A\nb\",2K/R1P\n", "..K/R.P <C> + ..K/R.P <A b>");
    row("notes of two lines first", "notes;name;fen\n\"x\n\ny\";A;2K/R1P\n", "..K/R.P <A> {x\n\ny}");
    row("notes of two lines, then more", "fen,notes,name\n2K/R1P,\"x\ny\",A\n", "..K/R.P <A> {x\ny}");
    row("inches in names", "name,fen\n6\" A,2K/R1P\n8\" B,2K/R1P\n", "..K/R.P <6\" A> + ..K/R.P <8\" B>");
    row("no header", "First\t2K/R1P\nSecond\t2K/R1P\n", "..K/R.P <First> + ..K/R.P <Second>");
    row("one column", "FEN\n2K/R1P\n", "..K/R.P");
    row("name like a square", "name,fen\nA1,2K/R1P\n", "..K/R.P <A1>");
    row("table of links", "| name | link |\n|---|---|\n| One | https://www.puyop.com/s/99g |\n", "^RRRRG. <One>");
    row("all quoted", "\"name\",\"fen\"\n\"First\",\"2K/R1P\"\n", "..K/R.P <First>");
    row("missing cell", "name,fen\nA,2K/R1P\nB,\nC,2K/R1P\n", "!3:3");
}

inline void addArrays() {
    row("python", "board = [\n    ['.', '.', 'K'],  # top\n    ['R', '.', 'P'],\n]\n", "..K/R.P <board> {top}");
    row("json", "[\n [\n  \"\",\n  null,\n  \"K\"\n ],\n [\n  \"R\",\n  \" \",\n  \"P\"\n ]\n]\n", "..K/R.P");
    row("c", "char b[2][3] = {\n {'.', '.', 'K'}, /* top */\n {'R', '.', 'P'}\n};\n",
        "..K/R.P <b> {char b[2][3]\ntop}");
    row("braces", "{\n{'.','.','K'},\n{'R','.','P'}\n}\n", "..K/R.P");
    row("java", "String[][] b = new String[][] {{\"--\",\"--\",\"wK\"},{\"wR\",\"--\",\"bP\"}};\n",
        "..K/R.p <b> {String[][] b\nnew String}");
    row("strings", "const b = [\"..K\", \"R.P\"];\n", "..K/R.P <b> {const b}");
    row("bare strings", "[\"..K\", \"R.P\"]\n", "..K/R.P");
    row("spaced strings", "[\n  '. . K',\n  'R . P',\n]\n", "..K/R.P");
    row("blanks in strings", "[\"  K\",\n \"R P\"]\n", "..K/R.P");
    row("strings in braces", "{\"..K\", \"R.P\"}\n", "..K/R.P");
    row("numpy", "[['.' '.' 'K']\n ['R' '.' 'P']]\n", "..K/R.P");
    row("numpy repr", "array([['.', '.', 'K'],\n       ['R', '.', 'P']], dtype='<U1')\n",
        "..K/R.P {array dtype='<U1'}");
    row("floats", "[[0. 1.]\n [2. 1.]]\n", ".1/21");
    row("None", "((None, 0, 'K'), ('R', None, 'P'))\n", "..K/R.P");
    row("deepToString", "[[ ,  , K], [R,  , P]]\n", "..K/R.P");
    row("a row a line", "['.', '.', 'K']\n['R', '.', 'P']\n", "..K/R.P");
    row("flat", "b = ['.', '.', 'K',\n 'R', '.', 'P']\n", "..K/R.P <b>");
    row("rows on one line", "['.','.','K'], ['R','.','P']\n", "..K/R.P");
    row("matlab", "g = [0 1; 2 1]\n", ".1/21 <g>");
    row("long string", "b = \"\"\"\n..K\nR.P\n\"\"\"\n", "..K/R.P <b>");
    row("escapes", "b = \"..K\\nR.P\"\n", "..K/R.P <b>");
    row("joined", "\"..K\\n\" +\n\"R.P\\n\"\n", "..K/R.P");
    row("boxes", "[ ][ ][K]\n[R][ ][P]\n", "..K/R.P");
    row("two arrays", "a = [['K','.'],['.','Q']]\nb = [['N','.'],['.','Q']]\n", "K./.Q <a> + N./.Q <b>");
    row("curly quotes", "[[‘.’, ‘K’], [‘R’, ‘P’]]\n", ".K/RP");
    row("bad cell in array", "[['.', 'K'],\n ['R', '?']]\n", "!2:9");
    row("loose cell", "[['.', 'K'], 'Q', ['R', 'P']]\n", "!1:14");
    row("unclosed", "[['.', 'K'],\n ['R', 'P']\n", "!1:1");
    row("three levels", "[[['K','.'],['.','Q']],[['N','.'],['.','Q']]]\n", "!1:25");
    row("multiplied", "[['.']*2, ['K']]\n", "!1:7");
    row("bad colour cell", "-- wK\nwR wX\n", "!2:4");
    row("colours", "-- bK\nwR wp\n", ".k/RP");
}

inline void addFrames() {
    row("stockfish",
        " +---+---+---+\n |   |   | K | 2\n +---+---+---+\n | R |   | P | 1\n +---+---+---+\n   a   b   c\n",
        "..K/R.P");
    row("with its FEN",
        " +---+---+---+\n |   |   | K | 2\n +---+---+---+\n | R |   | P | 1\n +---+---+---+\n   a   b   c\n\nFen: "
        "2K/R1P w - - 0 1\n",
        "..K/R.P + ..K/R.P");
    row("python-chess", "  -------\n2 |⭘|⭘|♔|\n  -------\n1 |♖|⭘|♙|\n  -------\n   a b c\n", "..K/R.P");
    row("chess.js", "   +---------+\n 2 | .  .  K |\n 1 | R  .  P |\n   +---------+\n     a  b  c\n", "..K/R.P");
    row("box drawing", "Mine\n┌───┬───┬───┐\n│   │   │ K │\n├───┼───┼───┤\n│ R │   │ P │\n└───┴───┴───┘\n",
        "..K/R.P <Mine>");
    row("all four sides", "  a b c\n2 . . K 2\n1 R . P 1\n  a b c\n", "..K/R.P");
    row("ranks alone", "2 . . K\n1 R . P\n", "..K/R.P");
    row("files alone", ". . K\nR . P\na b c\n", "..K/R.P");
    row("packed with coordinates", "2 ..K\n1 R.P\n  abc\n", "..K/R.P");
    row("distant files", "2  . . K\n1  R . P\n\n   a b c\n", "..K/R.P");
    row("one bar", "2 | . . K\n1 | R . P\n  +------\n    a b c\n", "..K/R.P");
    row("from Black's side", "1 P . R\n2 K . .\n  c b a\n", "..K/R.P");
    row("contest coordinates", "B . . K\nA R . P\n  1 2 3\n", "..K/R.P");
    row("markdown", "|   | a | b | c |\n|---|---|---|---|\n| 2 |   |   | K |\n| 1 | R |   | P |\n", "..K/R.P");
    row("markdown without labels", "| | | |\n|-|-|-|\n|.|.|K|\n|R|.|P|\n|.|.|.|\n", "..K/R.P/...");
    row("markdown rows", "| . | . | K |\n|:-:|:-:|:-:|\n| R | . | P |\n", "..K/R.P");
    row("inner bars", "  |   | K\n--+---+--\nR |   | P\n", "..K/R.P");
    row("underscores", " _ _ _\n|_|_|K|\n|R|_|P|\n", "..K/R.P");
    row("empty framed row", "|-|-|-|\n|-|-|K|\n|R|-|P|\n", ".../..K/R.P");
    row("two frames", "+--+\n|K.|\n|.Q|\n+--+\n+--+\n|N.|\n|.Q|\n+--+\n", "K./.Q + N./.Q");
    row("ruled off", "K.\n.Q\n=====\nN.\n.Q\n", "K./.Q + N./.Q");
    row("a well", "|  G   |\n|RRRG  |\n+------+\n", "..G.../RRRG..");
    row("numbered well", "2|..G|\n1|RRG|\n  123\n", "..G/RRG");
    row("columns numbered", "1 2 3\n. . G\nR R G\n", "!1:1");
    row("missing rank", "3 | . | K |\n1 | R | P |\n", "!1:1");
    row("too many files", "2 . K\n1 R P\n  a b c d\n", "!3:3");
    row("letters are blocks", "A B C\nA B C\n", "ABC/ABC");
    row("digits are blocks", "1 2 3\n2 3 1\n3 1 2\n", "123/231/312");
    row("dots and dashes", "· — K\nR − P\n", "..K/R.P");
}

inline void addComments() {
    row("comments", "# Mine\n. . K\n// the rook\nR . P\n", "..K/R.P {Mine\nthe rook}");
    row("garbage is no comment", "# A B\n# A B\n", "#AB/#AB");
    row("comment of each", "# one\n2K/R1P\n# two\n2K/R1P\n# end\n", "..K/R.P {one} + ..K/R.P {two\nend}");
    row("comment in a contest", "2 2\n// white first\nK A1\nQ B2\n", ".Q/K. {white first}");
    row("comment in a maze", "# mine\nM\n2 1 N 1 1\n# no signs\n0\n", "maze <M> {mine\nno signs}");
    row("maze named like a comment", "# my maze\n2 1 N 1 1\n0\n", "maze <# my maze>");
    row("only comments", "# no more\n", "!1:1");
    row("row on the fence", "```AABB\nAABC```\n", "AABB/AABC");
    row("inline fence", "```2K/R1P```\n2K/R1P\n", "..K/R.P + ..K/R.P");
    row("quoted post", "> . . K\n> R . P\n", "..K/R.P");
}

inline void addPosts() {
    row("several", "2K/R1P 2K/R1P w - - 0 1; 2K/R1P\n", "..K/R.P + ..K/R.P + ..K/R.P");
    row("labels", "One: 2K/R1P, Two: 2K/R1P (hard)\n", "..K/R.P <One> + ..K/R.P <Two> {(hard)}");
    row("numbers and bullets", "1) `2K/R1P`\n* **Easy**: 2K/R1P - try it\n", "..K/R.P + ..K/R.P <Easy> {try it}");
    row("heading", "## First\n\n2K/R1P\n---\nSecond\nFEN: 2K/R1P\n", "..K/R.P <First> + ..K/R.P <Second>");
    row("tag", "[FEN \"2K/R1P w - - 0 1\"]\n", "..K/R.P");
    row("array of FENs", "fens = [\n \"2K/R1P\",\n \"2K/R1P\",\n]\n", "..K/R.P + ..K/R.P");
    row("sentence", "Try 2K/R1P.\n", "..K/R.P <Try>");
    row("score in a title", "Puzzle 3/3\n2K/R1P\n", "..K/R.P <Puzzle 3/3>");
    row("date in a title", "12/12/2024\n. . K\nR . P\n", "..K/R.P <12/12/2024>");
    row("mixed", "Qa1 Nc3\nhttps://www.puyop.com/s/99g\n2K/R1P\n", "^..N...../......../Q....... + ^RRRRG. + ..K/R.P");
    row("source", "2K/R1P https://example.org/p\n", "?..K/R.P {https://example.org/p}");
    row("list after a FEN", "2K/R1P Qa1 Nc3\n", "?..K/R.P {Qa1 Nc3}");
    row("backslashes", "2K\\R1P\n2K/R1P\n", "!1:1");
    row("second FEN bad", "2K/R1P 2K/R1\n", "!1:11");
    row("mistyped FEN", "2X/Y1Z\n2K/R1P\n", "!1:2");
    row("spaced FEN", "2K / R1P\n2K/R1P\n", "!1:1");
    row("broken FEN", "2K/R1P/ 3\n", "!1:9");
    row("FEN above a contest", "2K/R1P\n1 1\nK A1\n", "..K/R.P + K");
    row("FEN above a diagram", "2K/R1P\n. . K\nR . P\n", "..K/R.P + ..K/R.P");
    row("FEN under a diagram", ". . K\nR . P\n2K/R1P\n", "..K/R.P + ..K/R.P");
}

inline void addLists() {
    row("labelled list", "Easy: Qa1 Nc3 ; start with Qa1\n", "^..N...../......../Q....... <Easy> {start with Qa1}");
    row("wrapped list", "['Qa1', 'Nc3',\n 'Pc5']\n", "^..P...../......../..N...../......../Q.......");
    row("list down the page", "[\n 'Qa1',\n 'Nc3'\n]\n", "^..N...../......../Q.......");
    row("bulleted pieces", "Mine\n- Qa1\n- Nc3\n\nKd1\nRe2\n",
        "^..N...../......../Q....... <Mine> + ^....R.../...K....");
    row("counted pieces", "2\nQ a1\nN c3\n2\nK d1\nR e2\n", "^..N...../......../Q....... + ^....R.../...K....");
    row("spaced pieces", "Qa1\n\nNc3\n", "^..N...../......../Q.......");
    row("glyphs in a list", "♕a1 ♘c3\n", "^..N...../......../Q.......");
    row("miscounted pieces", "3\nQa1\nNc3\n", "!1:1");
    row("bad piece between", "Qa1\nNz3\nKd1\n", "!2:1");
    row("bad first piece", "Xa1\nNc3\nKd1\n", "!1:1");
    row("bad first item", "Xa1 Nc3 Kd1\n", "!1:1");
    row("bad last item", "Qa1 Nc3 Kd\n", "!1:9");
    row("word in a list", "Qa1 Nc3 and Kd1\n", "!1:9");
    row("capital squares", "K D1\nR E2\n", "!1:1");
    row("grid with digits", "A1\n2B\n", "A1/2B");
    row("stray contest piece", "1 1\nK A1\nQ B\n1 1\nK A1\n", "!3:1");
}

inline void addLinks() {
    row("markdown links", "- [One](https://www.puyop.com/s/99g), [Two](https://www.puyop.com/s/99g)\n",
        "^RRRRG. <One> + ^RRRRG. <Two>");
    row("link as its own text", "[https://www.puyop.com/s/99g](https://www.puyop.com/s/99g)\n", "^RRRRG.");
    row("forum link", "[url=https://www.puyop.com/s/99g]One[/url]\n", "^RRRRG. {One}");
    row("angle brackets", "<https://www.puyop.com/s/99g>.\n", "^RRRRG.");
    row("link in a sentence", "See https://www.puyop.com/s/99g. Nice!\n", "^RRRRG. <See> {Nice!}");
    row("touching text", "これhttps://www.puyop.com/s/99gです\n", "^RRRRG. <これ> {です}");
    row("long puyop", "puyop.com/s/=111120\n", "^RRRRG.");
    row("old Nexus", "puyonexus.com/chainsim/?\?444470\n", "^RRRRG.");
    row("old Nexus with size", "(https://puyonexus.com/chainsim/?\?(3,2)474)\n", ".../.../RGR");
    row("escaped ampersands", "puyonexus.com/chainsim/?w=3&amp;h=2&amp;hr=0&amp;chain=474\n", ".../RGR");
    row("ishikawa", "http://ips.karou.jp/simu/ps.html?99g\n", "^RRRRG.");
    row("long ishikawa", "https://ishikawapuyo.net/simu/pe.html?~2.11\n", "^G...../RR....");
    row("pairs", "https://www.puyop.com/s/99g_0a\n", "!1:1");
    row("wall", "https://ishikawapuyo.net/simu/pe.html?7\n", "!1:39");
    row("unknown link", "www.example.org/x\n", "!1:1");
    row("unknown among known", "https://www.puyop.com/s/99g https://example.org/x\n", "!1:29");
    row("unknown above known", "https://example.org/x\nhttps://www.puyop.com/s/99g\n", "!1:1");
}

inline void addPacks() {
    row("grade", "name,fen,grade\nA,2K/R1P,B\n", "..K/R.P <A> {grade: B}");
    row("grade without a header", "A,2K/R1P,B\n", "..K/R.P <A> {B}");
    row("turn", "name,fen,turn\nA,2K/R1P,b\nB,2K/R1P,White\n", "..K/R.P b <A> + ..K/R.P <B>");
    row("turn against the FEN", "fen,turn\n2K/R1P w,black\n", "!2:10");
    row("notes change nothing", "fen,notes,solution\n2K/R1P,Black to move,2Q/R1P\n",
        "..K/R.P {Black to move\nsolution: 2Q/R1P}");
    row("symbols and wide letters", "name,fen,level\n第１問，易,２Ｋ／Ｒ１Ｐ,★★\n", "..K/R.P <第１問，易> {level: ★★}");
    row("empty first field", "id\tfen\tname\n\t2K/R1P\tA\n", "..K/R.P <A>");
    row("column of names", "Problem,FEN\nFirst,2K/R1P\n", "..K/R.P <First>");
    row("surplus commas", "fen,notes\n2K/R1P,hard, but fun\n", "..K/R.P {hard, but fun}");
    row("mistake in a field", "name,fen\nA,2K/R1X\n", "!2:8");
    row("words after a sheet", "name,fen\nA,2K/R1P\n\nThanks, all of you.\n", "..K/R.P <A> {Thanks, all of you.}");
    row("two sheets of records", "name,fen\nA,2K/R1P\nname,fen\nB,2K/R1P\n", "..K/R.P <A> + ..K/R.P <B>");
    row("title with a comma", "Easy, quick\n2K/R1P, 2K/R1P\n", "..K/R.P <Easy, quick> + ..K/R.P");
    row("Nexus link in a sheet", "name,link\nA,puyonexus.com/chainsim/?\?(3,2)474\n", ".../.../RGR <A>");
    row("JSON list", R"([{"id": 7, "title": "A", "fen": "2K/R1P", "tags": ["x", "y"]}])",
        "..K/R.P <A> {id: 7\ntags: x, y}");
    row("JSON Lines", "{\"fen\": \"2K/R1P\", \"side\": \"b\"}\n{\"fen\": \"2K/R1P\"}\n", "..K/R.P b + ..K/R.P");
    row("JSON wrapper", R"({"title": "Pack", "puzzles": [{"name": "A", "board": ["..K", "R.P"]}]})",
        "..K/R.P <A> {title: Pack}");
    row("JSON map", R"({"A": "2K/R1P", "B": {"fen": "2K/R1P"}})", "..K/R.P <A> + ..K/R.P <B>");
    row("JSON inner position", R"([{"name": "A", "position": {"fen": "2K/R1P"}}])", "..K/R.P <A>");
    row("JSON cells", R"({"grid": [["A", null], ["A", "C"]]})", "A./AC");
    row("JSON record without a puzzle", "[{\"fen\": \"2K/R1P\"},\n {\"name\": \"B\"}]", "!2:2");
    row("JSON cut short", "[{\"fen\": \"2K/R1P\"", "!1:17");
    row("JSON of our own, without its opening", R"({"kind": "chess", "rules": "solo", "board": ["K.", ".Q"]})", "!1:1");
    row("TOML",
        "# mine\n[[entries]]\nid = \"a1\"\nquery = \"field=0_rr....&steps=rr&goal=0_0_1_0_\"\ncreators = [\"Me\"]\n",
        "RR.... <a1> {creators: Me}");
    row("TOML cut short", "[[entries]]\nid = \"a1\"\nquery = \"field\n", "!3:15");
    row("TOML with an empty query", "[[entries]]\nquery = \"\"\n", "!2:10");
    row("long text of a link", "<a href=\"https://puyop.com/s/99g\">The one that took us all a whole week</a>",
        "^RRRRG. <The one that took us all a whole week>");
    row("INI", "[First]\nfen=2K/R1P\n", "..K/R.P <First>");
    row("PGN",
        "[Event \"A \\\"b\\\"\"]\n[Date \"????.??.??\"]\n[Black \"Me\"]\n[FEN \"2K/R1P b - - 0 1\"]\n\n1. Qa1 Nc3 "
        "*\n\n[FEN \"2K/R1P\"]\n",
        "..K/R.P b <A \"b\"> {Black: Me\nMoves: 1. Qa1 Nc3 *} + ..K/R.P");
    row("PGN without a position", "[Event \"A\"]\n\n1. e4 *\n", "!1:1");
    row("EPD", "2K/R1P w - - bm Rxc1; id \"A; b\"; c0 \"hard\";\n", "..K/R.P <A; b> {bm: Rxc1\nhard}");
    row("HTML",
        "<html><head><script>a = '2Q/R1P'</script></head><body><a href='https://a.bc/'>Home</a>\n"
        "<ul><li><a href=\"https://puyonexus.com/chainsim/?w=3&amp;h=2&amp;hr=0&amp;chain=474\">A &amp; B</a></ul>",
        ".../RGR <A & B> {Home}");
    row("HTML board", "<h2>First</h2><pre>\n. . K\nR . P\n</pre><p>K.<br>\n.Q</p>", "..K/R.P <First> + K./.Q");
    row("HTML table", "<table><tr><th>Name</th><th>FEN</th></tr>\n<tr>\n<td>A</td>\n<td>2K/R1P</td></tr></table>",
        "..K/R.P <A>");
    row("HTML mistake", "<p>One</p>\n\n<p>\n2K/R1X</p>", "!4:1");
}

inline void addProse() {
    row("sides", "White: Ra1, b2\nBlack: Na3\n", "^n......./.P....../R.......");
    row("sides on one line", "Mine\nBlack: Na3; White: Ra1\n", "^n......./......../R....... <Mine>");
    row("two boards of sides", "White: Ra1\nBlack: Na2\nWhite: Qa1\nBlack: Ka2\n",
        "^n......./R....... + ^k......./Q.......");
    row("bulleted sides", "- White: Ra1, Nb1\n- Black: Na2\n", "^n......./RN......");
    row("sides as headings", "White:\nRa1\nNb1\nBlack:\nNa2 Kb2\n", "^nk....../RN......");
    row("sides as columns", "White,Black\nRa1 Nb1,Na2\n", "^n......./RN......");
    row("name by its key", "Name: First\nLevel: 3\nFEN: 2K/R1P\n{ name: 'B', fen: '2K/R1P' },\n",
        "..K/R.P <First> {Level: 3} + ..K/R.P <B>");
    row("remark that touches a link", "【初級】puyop.com/s/99g（難）\n", "^RRRRG. <初級> {（難）}");
    row("only moves, in short", "a1c1\nc1c2\n", "!1:1");
    row("mover above", "First\nBlack to move\n2K/R1P\n2K/R1P\n", "..K/R.P b <First> {Black to move} + ..K/R.P");
    row("mover below", "2K/R1P\nBlack to play\n2K/R1P\nWhite to play\n",
        "..K/R.P b {Black to play} + ..K/R.P {White to play}");
    row("mover after", "2K/R1P (black to move)\n", "..K/R.P b {(black to move)}");
    row("mover of a diagram", "黒番\n. . K\nR . P\n", "..K/R.P b <黒番>");
    row("mover against the FEN", "Black to move\n2K/R1P w\n", "!1:1");
    row("saved note against the FEN", "# then Black to move\n2K/R1P w\n", "..K/R.P {then Black to move}");
    row("underscores in a FEN", "2K/R1P_b_-_-_0_1\n", "..K/R.P b");
    row("lichess", "https://lichess.org/editor/4/4/1K2/R3_b_-_-_0_1?color=white\n", "..../..../.K../R... b");
    row("solution line", "2K/R1P\nSolution: Ra1xc1\n2K/R1P\nMoves: Qa1 Nc3\n",
        "..K/R.P {Solution: Ra1xc1} + ..K/R.P {Moves: Qa1 Nc3}");
    row("answer, then a title", "K.\n.Q\nQb1xa2\nNext\nN.\n.Q\n", "K./.Q {Qb1xa2} + N./.Q <Next>");
    row("link as a solution", "puyop.com/s/99g\nSolution:\npuyop.com/s/99g_0a\n",
        "^RRRRG. {Solution:\npuyop.com/s/99g_0a}");
    row("grid as an answer", "AAB\nAAB\n\nOutput\n1\n..B\n..B\n\nCD\nDC\n", "AAB/AAB {Output\n1\n..B\n..B} + CD/DC");
    row("answer to sizes", "1\n2 2\n\n1\nAA\nAA\n", "size {1\nAA\nAA}");
    row("only moves", "Ra1xc1\nRc1xc2\n", "!1:1");
    row("only placements", "RB 43\nGG 2N\n", "!1:1");
    row("post", "Hello all,\n\n## First\n\nThis one took me a week.\n\n. . K\nR . P\n\nHave fun with it.\n",
        "..K/R.P <First> {Hello all\nThis one took me a week.\nHave fun with it.}");
    row("words that touch a grid", "Hello\nEveryone\nK..\n..Q\n", "K../..Q <Everyone> {Hello}");
    row("slashes in prose", "Take n/2 of them and/or 1/2, at 10KB/s.\n\n2K/R1P\n",
        "..K/R.P {Take n/2 of them and/or 1/2, at 10KB/s.}");
    row("squares in prose", "The squares A1, A2 are where you start.\n\n2K/R1P\n",
        "..K/R.P {The squares A1, A2 are where you start.}");
    row("source file", "int d[2][2] = {{0,1},{1,0}};\nint r1, c1 = n/2;\n// 2 2\n// K A1\n// Q B2\n",
        ".Q/K. {int d[2][2] = {{0,1},{1,0}};\nint r1, c1 = n/2;}");
    row("block comment", "/*\n * AAB\n * ABB\n */\nint main() {}\n", "AAB/ABB {int main() {}}");
    row("maze in a statement", "Sample Input\nM\n2 1 N 1 1\n0\nEND\nSample Output\nM\n  (2,1) (1,1)\n",
        "maze <M> {Sample Input\nSample Output\nM\n(2,1) (1,1)}");
    row("near miss of a grid", "Here is one for you to try.\n\n2K/R1P\n\n. . K\nR P\n", "!6:1");
    row("near miss of a FEN", "Here is one for you to try.\n\n2K/R1P\n\n2k/r1\n", "!5:4");
    row("near miss of a list", "Here is one for you to try.\n\nQa1 Nc3\nKd Re2\n", "!4:1");
    row("FEN without its slash", "2K/R1P\nQ1R1B1\n", "!2:1");
    row("near miss of a contest", "2K/R1P\n1 1\nKK A1\n", "!3:1");
    row("comment in a mistyped contest", "2 2\n// white first\nA1\nQ B2\n", "!3:1");
    row("mistyped piece under a count", "2\nQ a.\nN c3\n", "!2:1");
    row("size above a list", "2 2\nKA1\nQb2\n", "!1:1");
    row("near miss in lower case", "ABC\nABD\n\nabc\nabd\naa c\n", "!6:1");
    row("long unknown link", "puyop.com/s/99g\nhttps://example.org/simu/pn.html?8g1o828ri8_g141__u03\n", "!2:1");
    row("brackets of any script", "朝（puyop.com/s/99g）\n【夜】\n「puyop.com/s/99g」\n",
        "^RRRRG. <朝> + ^RRRRG. <夜>");
    row("emoji", "🟢⬜⬜\n❤️🔵🟨\n", "G../RBY");
    row("colour words", "問題\n赤・・\n赤緑紫\n", "R../RGP <問題>");
    row("mistyped colour word", "赤赤白\n赤緑紫\n赤緑紫\n", "!1:3");
    row("spaces or padding", "  AC\nAC\n", "!2:1");
    row("code without its address", "8g_g141__u03\n", "!1:1");
    row("pon2 code without its address", "field=0_rr....&steps=rr&goal=0_0_1_0_\n", "!1:1");
    row("rank on top or row on top", ",a,b\n1,K,\n2,,Q\n", "!2:1");
}

inline void addTitles() {
    row("word above blocks", "Test\nAABB\nAABB\nNext\nAABC\nAABC\n", "AABB/AABB <Test> + AABC/AABC <Next>");
    row("words above blocks", "My grid:\nAAB\nABB\n", "AAB/ABB <My grid>");
    row("capitals above blocks", "LEVEL 3\nAAB\nABB\n", "AAB/ABB <LEVEL 3>");
    row("title and count", "Mine\n1\nAAAA\n", "AAAA <Mine>");
    row("half-spaced row", "AA BB\nAABB\nAABB\n", "!1:1");
    row("long first row", "ABCDE\nFGH\nIJK\n", "!2:1");
    row("mistyped row", "K . .\nR . P\nQ x y\n", "!3:3");
    row("mistyped packed row", "..xy\nK..Q\nR..P\n", "!1:3");
    row("wrong size of a board", "3 3\n..K\nR.P\n", "!1:1");
    row("wrong size, two wide", "3 2\nAC\nAC\n", "!1:1");
    row("sizes without a count", "4 4\n5 6\n", "!1:1");
    row("title of sizes", "Input\n1\n4 4\n", "size {Input}");
}

} // namespace pw::test
