"""Model-written programs in the styles that learners use."""

from contextlib import closing
from pathlib import Path

from visualizer.check.examine import check
from visualizer.problems.problem import problem_named
from visualizer.programs.recognise import open_program

DFS = """
def 탐색(미로, 행, 열, 출구, 방문):
    if 행 < 0 or 열 < 0 or 행 >= len(미로) or 열 >= len(미로[0]):
        return False
    if 미로[행][열] == 1 or (행, 열) in 방문:
        return False
    방문.add((행, 열))
    print("방문", 행, 열)
    if (행, 열) == 출구:
        return True
    for 세로, 가로 in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
        if 탐색(미로, 행 + 세로, 열 + 가로, 출구, 방문):
            return True
    return False

def solve(maze, start, exit):
    return 탐색(maze, *start, exit, set())
"""
BFS = """
class Search:
    def __init__(self, maze):
        self.maze = maze
        self.seen = [[False] * len(row) for row in maze]

    def free(self, r, c):
        return 0 <= r < len(self.maze) and 0 <= c < len(self.maze[0]) and self.maze[r][c] == 0

def solve(maze, start, exit):
    search, todo = Search(maze), [(*start, 0)]
    search.seen[start[0]][start[1]] = True
    while todo:
        r, c, moves = todo.pop(0)
        if (r, c) == exit:
            return moves
        for nr, nc in ((r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)):
            if search.free(nr, nc) and not search.seen[nr][nc]:
                search.seen[nr][nc] = True
                todo.append((nr, nc, moves + 1))
    return -1
"""
ROUTE = """
def solve(maze, start, exit):
    seen, path = {}, []
    def walk(cell):
        r, c = cell
        if not (0 <= r < len(maze) and 0 <= c < len(maze[0])) or maze[r][c] or cell in seen:
            return False
        seen[cell] = True
        path.append(cell)
        if cell == exit or any(walk(near) for near in [(r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)]):
            return True
        path.pop()
        return False
    return path if walk(start) else None
"""
RELAX = """
import numpy as np
def solve(maze, start, exit):
    dist = np.full((len(maze), len(maze[0])), 999)
    dist[start] = 0
    changed = True
    while changed:
        changed = False
        for r in range(len(maze)):
            for c in range(len(maze[0])):
                for a, b in ((r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)):
                    if 0 <= a < len(maze) and 0 <= b < len(maze[0]) and not maze[r][c] and dist[a, b] + 1 < dist[r, c]:
                        dist[r, c], changed = dist[a, b] + 1, True
    return dist[exit] if dist[exit] < 999 else -1
"""
COPIED_PATH = """
def solve(maze, start, exit, path=()):
    r, c = start
    if not (0 <= r < len(maze) and 0 <= c < len(maze[0])) or maze[r][c] or start in path:
        return None
    if start == exit:
        return [*path, start]
    for near in [(r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)]:
        found = solve(maze, near, exit, (*path, start))
        if found:
            return found
"""
SCRIPT = """
import sys
from collections import deque
input = sys.stdin.readline
n, m = map(int, input().split())
graph = []
for _ in range(n):
    graph.append(list(map(int, input().strip())))
def solve():
    queue = deque([(0, 0)])
    while queue:
        x, y = queue.popleft()
        for nx, ny in ((x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)):
            if 0 <= nx < n and 0 <= ny < m and graph[nx][ny] == 1:
                graph[nx][ny] = graph[x][y] + 1
                queue.append((nx, ny))
    return graph[n - 1][m - 1]
if __name__ == "__main__":
    print(solve())
"""
HEAD = "def solve(maze, start, exit):\n    "
MARK_ON_ENTRY = "                search.seen[nr][nc] = True\n"


def changed(source, *edits):
    for old, new in zip(edits[::2], edits[1::2], strict=True):
        assert old in source
        source = source.replace(old, new)
    return source


def repeated(times):
    return changed(BFS, "def solve", "def once") + f"{HEAD}return [once(maze, start, exit) for _ in range({times})][0]"


PATH_ONLY = """
def solve(maze, start, exit):
    def go(path):
        r, c = path[-1]
        for a, b in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
            if 0 <= a < len(maze) and 0 <= b < len(maze[0]) and not maze[a][b] and (a, b) not in path:
                if (a, b) == exit or go([*path, (a, b)]):
                    return True
        return False
    return start == exit or go([start])
"""

JAVA_BFS = """package week3.미로;
import java.util.*;

public class NotItsFileName {
    static class Spot { int far, x, y; Spot(int far, int x, int y) { this.far = far; this.x = x; this.y = y; } }
    static char[][] 지도 = new char[102][102];
    static boolean[][] seen = new boolean[102][102];

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int h = in.nextInt(), w = in.nextInt();
        for (int y = 1; y <= h; y++) 지도[y] = (" " + in.next() + " ").toCharArray();
        Deque<Spot> todo = new ArrayDeque<>();
        todo.addLast(new Spot(1, 1, 1));
        seen[1][1] = true;
        while (!todo.isEmpty()) {
            Spot at = todo.pollFirst();
            if (at.x == w && at.y == h) { System.out.println(at.far); System.exit(0); }
            for (int[] way : new int[][] {{0, 1}, {1, 0}, {0, -1}, {-1, 0}}) {
                int x = at.x + way[0], y = at.y + way[1];
                if (지도[y][x] != '1' || seen[y][x]) continue;
                seen[y][x] = true;
                todo.addLast(new Spot(at.far + 1, x, y));
            }
        }
    }
}
"""
JAVA_LITERAL = """class Lab {
    static char[][] room = {
        {'.', '.', '#', '.', '.'},
        {'#', '.', '#', '.', '#'},
        {'.', '.', '.', '.', '.'},
        {'.', '#', '#', '#', '.'}};

    static boolean go(int r, int c) {
        if (r < 0 || c < 0 || r > 3 || c > 4 || room[r][c] != '.') return false;
        room[r][c] = 'o';
        if (r == 3 && c == 4) return true;
        if (go(r - 1, c) || go(r, c - 1)
            || go(r + 1, c) || go(r, c + 1)) return true;
        room[r][c] = 'x';
        return false;
    }

    public static void main(String[] args) { System.out.println(go(0, 0) ? "out" : "stuck"); }
}
"""
CASES = """
def reaches(r, c):
    if not (0 <= r < n and 0 <= c < n) or rows[r][c] == "1" or (r, c) in been:
        return False
    been.add((r, c))
    return rows[r][c] == "3" or reaches(r + 1, c) or reaches(r - 1, c) or reaches(r, c + 1) or reaches(r, c - 1)

for case in range(int(input())):
    n = int(input())
    rows = [input() for _ in range(n)]
    been = set()
    print(f"#{case + 1}", int(reaches(*divmod("".join(rows).index("2"), n))))
"""
ISLANDS = """
class Solution:
    def numIslands(self, grid: List[List[str]]) -> int:
        count = 0
        for r, c in product(range(len(grid)), range(len(grid[0]))):
            pile = [(r, c)] if grid[r][c] == "1" else []
            count += len(pile)
            while pile:
                y, x = pile.pop()
                grid[y][x] = "0"
                for b, a in (y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1):
                    if 0 <= b < len(grid) and 0 <= a < len(grid[0]) and grid[b][a] == "1":
                        grid[b][a] = "0"
                        pile.append((b, a))
        return count
"""
CPP = """#include <bits/stdc++.h>
using namespace std;
int far[102][102];
int main() {
    freopen("data\\\\in.txt", "r", stdin);
    int h, w;
    cin >> h >> w;
    vector<string> rows(h);
    for (auto& row : rows) cin >> row;
    queue<pair<int, int>> todo;
    todo.push({0, 0});
    far[0][0] = 1;
    for (; !todo.empty(); todo.pop())
        for (int way = 0; way < 4; way++) {
            auto [r, c] = todo.front();
            int y = r + (way == 0) - (way == 1), x = c + (way == 2) - (way == 3);
            if (y < 0 || x < 0 || y >= h || x >= w || rows[y][x] == '0' || far[y][x]) continue;
            far[y][x] = far[r][c] + 1;
            todo.push({y, x});
        }
    cout << far[h - 1][w - 1];
}
"""


def saved(source, name=None):
    path = Path(name or ("Mine.java" if "static" in source else "mine.py"))
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(source, "utf-8")
    return path


def opened(source, problem=None, name=None):
    return closing(open_program(saved(source, name), problem and problem_named(problem)))


def checked(source, problem=None, name=None):
    with opened(source, problem, name) as program:
        return check(program)
