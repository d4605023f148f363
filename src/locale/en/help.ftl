heading-usage = Usage:
heading-commands = Commands
heading-arguments = Arguments
heading-options = Options
heading-global = For every command
heading-running = Running
heading-shrinking = Shrinking
heading-output = Corpus and reports
heading-parts = The parts of a problem, in place of PROBLEM or of its own
command-banrye = Find, shrink and explain the input on which a solution is wrong
command-check = Search for a counterexample, then shrink and save it. Saved ones run first
command-replay = Run the saved counterexamples or one input again, or debug on it
command-library = Get or update the library of BOJ problems
command-shrink = Minimize a failing input that you already have
command-describe = Print the spec that was read, learnt or guessed, in the typed form, ready to edit
command-solve = Print the answer to an input, as the judge expects it
command-validate = Say whether each input is legal, and if not, where and why
command-gen = Print one case, or write NAME.in and NAME.out pairs
command-harden = Build a small test set that wrong programs fail
command-merge = Join the reports of shards, and save the smallest counterexamples
command-init = Write a banrye.toml for the solutions under the current folder
command-new = Write a problem folder to edit: a small working one, or that of a statement
command-list = List the built-in problems, or one problem, with their families of cases
command-doctor = Show the toolchains found, and how to install those that are missing
command-completions = Print a shell's completion script
command-help = Print this help, or that of a command
examples-banrye =
    Examples:
    {""}  banrye a.cpp                          use the statement, samples or programs beside the file
    {""}  banrye library                        get the BOJ problems, once
    {""}  banrye check 1726 Main.java           find the smallest input that breaks it
    {""}  banrye BOJ1726.java --watch           take the problem from the name; run on every save
    {""}  banrye replay a.cpp --debug           start the debugger on the last counterexample
    {""}  banrye check                          check all that banrye.toml lists
    {""}  banrye check sorting/                 a Kattis, Polygon or Library Checker package
    {""}  banrye check --spec 'N; A[N]; 1 <= N <= 2e5; 1 <= A <= 1e9' --reference brute.py a.cpp
    {""}  banrye harden 1726 wrong.cpp --out tests

    Exit status: 0 passed, 1 a submission failed, 2 the call or a file is wrong,
    3 banrye is at fault, 130 interrupted.
heading-examples = Examples:
option-help = Print help
option-version = Print the version
option-subcommand = The command to print the help of
option-json = Print the result as JSON, and nothing else on standard output
option-verbose = Show every detail of a report, and log every command that is run on standard error
option-locale = The language of messages: ko or en [default: BANRYE_LOCALE, or else the system's]
option-jobs = How many workers to run [default: all cores]
option-library = A clone of testcase-ac/testcase-ac [default: the one that `banrye library` got]
option-include = Where C and C++ look for headers too, such as a copy of ac-library
option-define = A macro for C and C++, such as LOCAL or MOD=998244353
option-config = The settings file [default: the nearest banrye.toml]
option-compare = How outputs are compared. tokens: any whitespace between them; boj: a newline for a space, and one space at a line's end; exact: as the answer [default: boj for BOJ's problems, else tokens]
option-ignore-case = Accept any letter case
option-tolerance = Accept a number whose absolute or relative error is at most this, such as 1e-6
option-cmd = Add any command line as one more submission; it runs in the current folder
option-lang = The language of the source files, whatever their extensions (see `banrye doctor`)
option-time-limit = Replace the problem's CPU time limit; no language allowance is added
option-memory-limit = Replace the problem's memory limit; no language allowance is added
option-cold = Start a new process for every case
option-no-repair = Build each file as the judge would get it
option-no-grow = Run only the problem's own generators and tests, and grow no input from its validator
option-shrink-runs = The budget for shrinking, in runs [default: 60000; 15000 for interpreted languages]
option-shrink-time = A cap on the time for shrinking [default: 20s]
option-no-diagnosis = Skip the few hundred runs that look for the name of the mistake and the sizes that fail
option-corpus = Where cases are saved and replayed from [default: ./corpus]
option-no-save = Write nothing to the corpus
option-junit = Also write the report as JUnit XML
option-html = Also write the report as one HTML page
option-spec = The input, described as in 'N; A[N]; 1 <= N <= 2e5; 1 <= A <= 1e9', or a file with that or a statement; - reads either from standard input
option-samples = Sample inputs and answers: a folder with such as 1.in and 1.out, or a .prob file of CPH
option-gen = Prints one input for a seed, which comes last or as in 'gen.py {"{"}seed{"}"} 10'. May be given several times
option-reference = Prints the right answer, however slowly. If there are several, all must agree
option-validator = Reads an input, and exits with 0 if it is legal
option-checker = Gets the paths of the input, the output and the answer, and exits with 0 to accept
option-interactor = Gets the paths of the input and of a file to write, talks on its standard streams, and exits with 0 to accept
option-group = One subtask of a package: its tests, and new inputs that its validator arguments allow
option-constants = Numbers and words for a spec to try [default: those in the submissions' sources]
option-problem = A number, name, address or folder
option-family = Generate only this family (see `banrye list`)
option-max-size = Generate no more rows and columns than this
option-seed = The same seed gives the same cases [default: random]
option-sanitize = Run C and C++ under the sanitizers on every case, and fail on what they find
option-out = The folder to write to
option-force = Overwrite files of the same names
option-no-corpus = Replay nothing, not even the built-in cases
option-check-words = A problem (number, name, address, folder or setter's package), then source files or executables. Without the problem, it is taken from the files' names; with nothing, banrye.toml is read
option-check-cases = Generate this many cases, over all shards; the corpus comes on top
option-check-time = Search for this long [default: 10s, unless --cases is given]
option-check-shard = Run only part I of N disjoint parts of the cases
option-check-changed = Check only the submissions and problems that differ from this git revision
option-check-watch = Run again on every save, the last failure first
option-replay-words = A problem and submissions, as for `check`
option-replay-input = Run this input alone (- for standard input), and show the program's standard error too
option-replay-debug = Start gdb, pdb or jdb on the last counterexample, or on --input
option-library-from = The git address to get it from [default: the last one used, or testcase-ac's on GitHub]
option-shrink-words = A problem and a submission, as for `check`, then the input file (- for standard input)
option-solve-words = A number, name, address or folder; then the input file [default: standard input]
option-solve-oracle = Ask the naive oracle, or a folder's second reference
option-solve-explain = Also draw the input with a right route
option-validate-words = A number, name, address or folder; then input files [default: standard input]
option-validate-strict = Refuse a legal input that is not in the clean form, as with CRLF or trailing spaces
option-gen-count = Write this many cases: the first ones of a search with this seed
option-gen-index = Make the case that a search with this seed calls `case I`
option-gen-size = Exactly this many rows and columns
option-harden-words = A number, name, address, folder or setter's package; then wrong programs that the set must fail, beside the problem's fault models
option-harden-max-tests = The most tests to write [default: 30]
option-harden-format = The layout of the files. plain: NAME.in and NAME.out, as oj reads them; kattis: data/secret/ of a problem package; testcase-ac: a folder of that library [default: plain]
option-harden-cases = How many cases to try on a wrong program before it counts as a survivor [default: 10000]
option-harden-climb-time = Also climb on each program's measured time; the files then differ from run to run
option-merge-reports = The --json output of every shard
option-init-force = Overwrite an existing banrye.toml
option-new-dir = A folder that is new or empty
option-new-spec = A statement, whose spec, samples and limits it gets, and a checker or an interactor to fill in
option-completions-shell = One of bash, elvish, fish, powershell and zsh
command-why = Check, and then look for the line at fault and the edit that mends it
option-edit-time = Try edits for this long [default: 20s]
option-harden-no-edits = Do not take small edits of the reference as wrong programs
