list-of-all = { $others }, { $last }
either = { $first } 또는 { $second }
with-aside = { $main } ({ $aside })
counted = { $noun ->
        [arrow] 화살표 { $count }개
        [candidate] 후보 { $count }개
        [case] 케이스 { $count }개
        [cell] { $count }칸
        [edit] 수정 { $count }개
        [error] 오류 { $count }개
        [file] 파일 { $count }개
        [input] 입력 { $count }개
        [line] { $count }줄
        [number] 수 { $count }개
        [package] 패키지 { $count }개
        [problem] 문제 { $count }개
        [run] 실행 { $count }번
        [submission] 풀이 { $count }개
        [test] 테스트 { $count }개
        [token] 토큰 { $count }개
        [value] 값 { $count }개
       *[other] { $noun } { $count }개
    }
lines-left-out = … { $lines } 생략
error-label = 오류:
warning-label = 경고:
interrupted = 중단했습니다
out-of-time = 탐색 시간이 끝났습니다
could-not = { $what }에 실패했습니다: { $cause }
disk-full = 디스크가 가득 찼습니다({ $cause }). 공간을 비우거나 BANRYE_CACHE와 TMPDIR을 다른 디스크로 지정하세요
references-disagree = banrye에 내장된 두 정답 코드의 답이 다릅니다(빠른 코드: { $fast }, 오라클: { $oracle }). 이 입력으로는 채점하지 않습니다. banrye의 버그이니 제보해 주세요
