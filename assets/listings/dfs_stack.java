// Depth-first search with a stack of its own.
// Run with `java dfs_stack.java`. Input: rows and columns, the grid, the start, the exit.
import java.util.*;

class Maze {
    static final int OPEN = 0, WALL = 1, PATH = 2, BLOCKED = 3;
    static final int[] RIGHT = {0, 1}, DOWN = {1, 0}, LEFT = {0, -1}, UP = {-1, 0};
    static final int[] NE = {-1, 1}, SE = {1, 1}, SW = {1, -1}, NW = {-1, -1};
    int[][] maze;
    Deque<int[]> stack = new ArrayDeque<>();
    int exitRow, exitCol;

    // show: row=row col=col r=r c=c
    int[][] dirs = {RIGHT, DOWN, LEFT, UP};
    boolean findPath(int row, int col) {
      stack.push(new int[] {row, col}); // @first-push
      while (!stack.isEmpty()) {
        int[] top = stack.pop(); // @pop
        row = top[0]; col = top[1];
        if (maze[row][col] != OPEN) continue; // @stale
        maze[row][col] = PATH; // @mark
        if (isExit(row, col)) return true; // @trace-back @found
        for (int[] d : reversed(dirs)) {
          int r = row + d[0], c = col + d[1];
          if (!isOpen(r, c)) continue; // @skip-off-board @skip-wall @skip-seen
          stack.push(new int[] {r, c}); // @push
        }
      }
      return false; // @no-route
    }
    // hide

    List<int[]> reversed(int[][] ways) {
        List<int[]> list = new ArrayList<>(Arrays.asList(ways));
        Collections.reverse(list);
        return list;
    }

    boolean isExit(int row, int col) {
        return row == exitRow && col == exitCol;
    }

    boolean isOpen(int row, int col) {
        return inside(row, col) && maze[row][col] == OPEN;
    }

    boolean inside(int row, int col) {
        return 0 <= row && row < maze.length && 0 <= col && col < maze[0].length;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Maze m = new Maze();
        m.maze = new int[in.nextInt()][in.nextInt()];
        for (int[] line : m.maze) Arrays.setAll(line, col -> in.nextInt());
        int row = in.nextInt(), col = in.nextInt();
        m.exitRow = in.nextInt();
        m.exitCol = in.nextInt();
        System.out.println(m.findPath(row, col));
    }
}
