heading-usage = 사용법:
heading-commands = 명령
heading-arguments = 인자
heading-options = 옵션
heading-global = 공통 옵션
heading-running = 실행
heading-shrinking = 반례 줄이기
heading-output = 반례 저장과 보고서
heading-parts = 문제의 구성 요소 (PROBLEM 대신 주거나, 그 일부를 바꿀 때)
command-banrye = 틀린 풀이의 반례를 찾고, 작게 줄이고, 설명합니다
command-check = 반례를 찾아서 줄이고 저장합니다. 저장된 반례부터 실행합니다
command-replay = 저장된 반례나 입력 하나를 다시 실행하거나 디버깅합니다
command-library = 백준 문제 라이브러리를 받거나 업데이트합니다
command-shrink = 이미 가진 반례를 작게 줄입니다
command-describe = 읽거나 짐작한 입력 명세를 고쳐 쓸 수 있는 형식으로 출력합니다
command-solve = 입력의 정답을 출력합니다
command-validate = 입력이 조건에 맞는지, 아니라면 어디가 왜 틀렸는지 알려 줍니다
command-gen = 케이스 하나를 출력하거나, NAME.in과 NAME.out 파일을 만듭니다
command-harden = 틀린 풀이를 떨어뜨리는 작은 테스트 세트를 만듭니다
command-merge = 샤드의 보고서를 합치고 가장 작은 반례를 저장합니다
command-init = 현재 폴더 아래의 풀이들로 banrye.toml을 만듭니다
command-new = 고쳐 쓸 문제 폴더를 만듭니다. 본보기로, 또는 지문에서 만듭니다
command-list = 내장 문제나 지정한 문제의 케이스 유형을 보여 줍니다
command-doctor = 설치된 컴파일러와, 없는 것을 설치하는 방법을 보여 줍니다
command-completions = 셸 자동 완성 스크립트를 출력합니다
command-help = 이 도움말이나 명령의 도움말을 출력합니다
examples-banrye =
    예:
    {""}  banrye a.cpp                          파일 옆의 지문, 예제, 프로그램으로 검사
    {""}  banrye library                        백준 문제 받기(한 번만)
    {""}  banrye check 1726 Main.java           가장 작은 반례 찾기
    {""}  banrye BOJ1726.java --watch           파일 이름의 번호로, 저장할 때마다 검사
    {""}  banrye replay a.cpp --debug           마지막 반례로 디버거 시작
    {""}  banrye check                          banrye.toml에 적힌 풀이를 모두 검사
    {""}  banrye check sorting/                 Kattis, Polygon, Library Checker 패키지 검사
    {""}  banrye check --spec 'N; A[N]; 1 <= N <= 2e5; 1 <= A <= 1e9' --reference brute.py a.cpp
    {""}  banrye harden 1726 wrong.cpp --out tests

    종료 코드: 0 통과, 1 틀린 풀이가 있음, 2 명령이나 파일이 잘못됨, 3 banrye의 오류, 130 중단.
    한국어 번역은 언어 모델이 썼습니다.
heading-examples = 예:
option-help = 도움말을 출력합니다
option-version = 버전을 출력합니다
option-subcommand = 도움말을 볼 명령
option-json = 표준 출력에 결과만 JSON으로 출력합니다
option-verbose = 보고서를 빠짐없이 보여 주고, 실행하는 명령을 모두 표준 에러에 기록합니다
option-locale = 메시지의 언어: ko 또는 en [기본값: BANRYE_LOCALE, 없으면 시스템 언어]
option-jobs = 동시에 실행할 작업 수 [기본값: 코어 수]
option-library = testcase-ac/testcase-ac의 사본 [기본값: `banrye library`로 받은 것]
option-include = C와 C++ 헤더를 더 찾아볼 폴더(ac-library 등)
option-define = C와 C++의 매크로(LOCAL, MOD=998244353 등)
option-config = 설정 파일 [기본값: 가장 가까운 banrye.toml]
option-compare = 출력을 비교하는 방법. tokens: 공백은 아무래도 됨, boj: 공백 대신 줄 바꿈과 줄 끝 공백 하나까지 허용, exact: 정답과 똑같이 [기본값: 백준 문제는 boj, 그 밖에는 tokens]
option-ignore-case = 대소문자를 구분하지 않습니다
option-tolerance = 허용할 절대 오차 또는 상대 오차(1e-6 등)
option-cmd = 아무 명령이나 풀이로 추가합니다. 현재 폴더에서 실행합니다
option-lang = 확장자와 상관없이 소스 파일의 언어를 정합니다(`banrye doctor` 참고)
option-time-limit = 문제의 시간 제한을 바꿉니다. 언어별 추가 시간은 없습니다
option-memory-limit = 문제의 메모리 제한을 바꿉니다. 언어별 추가 메모리는 없습니다
option-cold = 케이스마다 새 프로세스를 시작합니다
option-no-repair = 파일을 고치지 않고 그대로 빌드합니다
option-no-grow = 문제에 있는 생성기와 테스트만 쓰고, 입력을 키우지 않습니다
option-shrink-runs = 반례를 줄일 때의 최대 실행 횟수 [기본값: 60000, 인터프리터 언어는 15000]
option-shrink-time = 반례를 줄이는 최대 시간 [기본값: 20s]
option-no-diagnosis = 어떤 실수인지, 어느 크기에서 틀리는지 알아보는 실행을 건너뜁니다
option-corpus = 반례를 저장하고 다시 읽는 폴더(코퍼스) [기본값: ./corpus]
option-no-save = 반례를 저장하지 않습니다
option-junit = 보고서를 JUnit XML로도 씁니다
option-html = 보고서를 HTML 파일 하나로도 씁니다
option-spec = 'N; A[N]; 1 <= N <= 2e5; 1 <= A <= 1e9' 같은 입력 명세, 또는 명세나 지문이 든 파일. -는 표준 입력
option-samples = 예제 입출력: 1.in과 1.out 등이 든 폴더, 또는 CPH의 .prob 파일
option-gen = 시드를 받아 입력 하나를 출력하는 생성기. 시드는 마지막 인자이거나 'gen.py {"{"}seed{"}"} 10'의 자리. 여러 번 줄 수 있습니다
option-reference = 정답 코드. 느려도 됩니다. 여러 개라면 답이 모두 같아야 합니다
option-validator = 입력을 읽고, 조건에 맞으면 0으로 종료하는 밸리데이터
option-checker = 입력, 출력, 정답 파일의 경로를 받고, 맞으면 0으로 종료하는 체커
option-interactor = 입력 파일과 기록할 파일의 경로를 받고, 표준 입출력으로 대화하며, 맞으면 0으로 종료하는 인터랙터
option-group = 패키지의 서브태스크 하나: 그 테스트와, 그 검증기 인자에 맞는 새 입력만 씁니다
option-constants = 입력에 넣어 볼 수와 단어 [기본값: 풀이의 소스에 나오는 것]
option-problem = 문제의 번호, 이름, 주소 또는 폴더
option-family = 이 유형의 케이스만 만듭니다(`banrye list` 참고)
option-max-size = 행과 열을 이 크기까지만 만듭니다
option-seed = 시드가 같으면 케이스도 같습니다 [기본값: 무작위]
option-sanitize = C와 C++의 모든 케이스를 새니타이저로 실행하고, 문제가 나오면 실패로 봅니다
option-out = 파일을 쓸 폴더
option-force = 같은 이름의 파일을 덮어씁니다
option-no-corpus = 저장된 반례와 내장 케이스를 실행하지 않습니다
option-check-words = 문제(번호, 이름, 주소, 폴더, 출제 패키지)와 소스 파일 또는 실행 파일. 문제를 빼면 파일 이름에서 찾고, 모두 빼면 banrye.toml을 읽습니다
option-check-cases = 만들 케이스 수(모든 샤드의 합). 저장된 반례는 따로 셉니다
option-check-time = 탐색할 시간 [기본값: --cases가 없으면 10s]
option-check-shard = 케이스를 N개로 나눈 것 중 I번째만 실행합니다
option-check-changed = 이 git 리비전 이후로 바뀐 풀이와 문제만 검사합니다
option-check-watch = 저장할 때마다 지난번 반례부터 다시 실행합니다
option-replay-words = 문제와 풀이(`check`와 같음)
option-replay-input = 이 입력만 실행하고 표준 에러도 보여 줍니다(-는 표준 입력)
option-replay-debug = 마지막 반례나 --input으로 gdb, pdb, jdb를 시작합니다
option-library-from = 받아 올 git 주소 [기본값: 지난번 주소, 처음에는 GitHub의 testcase-ac]
option-shrink-words = 문제와 풀이(`check`와 같음), 그리고 입력 파일(-는 표준 입력)
option-solve-words = 문제의 번호, 이름, 주소 또는 폴더, 그리고 입력 파일 [기본값: 표준 입력]
option-solve-oracle = 단순한 오라클이나 폴더의 두 번째 정답 코드로 풉니다
option-solve-explain = 입력과 올바른 경로를 그림으로도 보여 줍니다
option-validate-words = 문제의 번호, 이름, 주소 또는 폴더, 그리고 입력 파일들 [기본값: 표준 입력]
option-validate-strict = CRLF나 줄 끝 공백처럼 표준 형식이 아닌 입력도 거부합니다
option-gen-count = 만들 케이스 수. 같은 시드로 탐색할 때의 처음 케이스들입니다
option-gen-index = 같은 시드로 탐색할 때의 I번 케이스를 만듭니다
option-gen-size = 행과 열을 정확히 이 크기로 만듭니다
option-harden-words = 문제의 번호, 이름, 주소, 폴더 또는 출제 패키지, 그리고 문제의 실수 모델 외에 떨어뜨릴 틀린 풀이들
option-harden-max-tests = 테스트의 최대 개수 [기본값: 30]
option-harden-format = 파일 배치. plain: oj가 읽는 NAME.in과 NAME.out, kattis: 문제 패키지의 data/secret/, testcase-ac: 그 라이브러리의 폴더 [기본값: plain]
option-harden-cases = 틀린 풀이 하나를 포기하기 전에 실행해 볼 케이스 수 [기본값: 10000]
option-harden-climb-time = 풀이가 오래 걸리는 입력도 찾습니다. 이때는 실행할 때마다 결과가 다릅니다
option-merge-reports = 모든 샤드의 --json 출력
option-init-force = 기존 banrye.toml을 덮어씁니다
option-new-dir = 새 폴더 또는 빈 폴더
option-new-spec = 지문. 명세, 예제, 제한을 가져오고, 필요하면 체커나 인터랙터의 틀도 만듭니다
option-completions-shell = bash, elvish, fish, powershell, zsh 중 하나
command-why = 검사한 뒤, 틀린 줄과 그 줄을 고치는 방법을 찾습니다
option-edit-time = 수정을 시도할 시간 [기본값: 20s]
option-harden-no-edits = 정답 코드를 조금 바꾼 것들을 틀린 풀이로 쓰지 않습니다
