// Backtracking: the number of routes.
// Run with `java all_routes.java`. Input: rows and columns, the grid, the start, the exit.
import java.util.*;

class Maze {
    static final int OPEN = 0, WALL = 1, PATH = 2, BLOCKED = 3;
    static final int[] RIGHT = {0, 1}, DOWN = {1, 0}, LEFT = {0, -1}, UP = {-1, 0};
    static final int[] NE = {-1, 1}, SE = {1, 1}, SW = {1, -1}, NW = {-1, -1};
    int[][] maze;
    int exitRow, exitCol;

    // show: row=row col=col routes=sum
    int[][] dirs = {RIGHT, DOWN, LEFT, UP};
    int count(int row, int col) { // @call
      if (!inside(row, col))
        return 0; // @off-board
      if (maze[row][col] != OPEN)
        return 0; // @hit-wall @hit-mark
      if (row == exitRow && col == exitCol)
        return 1; // @one-route
      maze[row][col] = PATH; // @mark
      int routes = 0;
      for (int[] d : dirs)
        routes += count(row + d[0], col + d[1]); // @add
      maze[row][col] = OPEN; // @unmark
      return routes; // @routes-back
    }
    // hide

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
        System.out.println(m.count(row, col));
    }
}
