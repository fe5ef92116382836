// Flood fill: the sizes of the regions.
// Run with `java regions.java`. Input: rows and columns, the grid.
import java.util.*;

class Maze {
    static final int OPEN = 0, WALL = 1, PATH = 2, BLOCKED = 3;
    static final int[] RIGHT = {0, 1}, DOWN = {1, 0}, LEFT = {0, -1}, UP = {-1, 0};
    static final int[] NE = {-1, 1}, SE = {1, 1}, SW = {1, -1}, NW = {-1, -1};
    int[][] maze;
    List<Integer> sizes = new ArrayList<>();

    // show: row=row col=col size=sum+1
    int[][] dirs = {RIGHT, DOWN, LEFT, UP};
    int fill(int row, int col) { // @call
      if (!inside(row, col))
        return 0; // @off-board
      if (maze[row][col] != OPEN)
        return 0; // @hit-wall @hit-mark
      maze[row][col] = PATH; // @mark
      int size = 1;
      for (int[] d : dirs)
        size += fill(row + d[0], col + d[1]); // @add
      return size; // @size-back
    }
    void regions() {
      for (int[] at : cells())
        if (maze[at[0]][at[1]] == OPEN)
          sizes.add(fill(at[0], at[1])); // @region
    }
    // hide

    List<int[]> cells() {
        List<int[]> all = new ArrayList<>();
        for (int row = 0; row < maze.length; row++)
            for (int col = 0; col < maze[0].length; col++) all.add(new int[] {row, col});
        return all;
    }

    boolean inside(int row, int col) {
        return 0 <= row && row < maze.length && 0 <= col && col < maze[0].length;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Maze m = new Maze();
        m.maze = new int[in.nextInt()][in.nextInt()];
        for (int[] line : m.maze) Arrays.setAll(line, col -> in.nextInt());
        m.regions();
        System.out.println(m.sizes);
    }
}
