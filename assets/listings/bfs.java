// Breadth-first search: the fewest moves, or -1.
// Run with `java bfs.java`. Input: rows and columns, the grid, the start, the exit.
import java.util.*;

class Maze {
    static final int OPEN = 0, WALL = 1;
    static final int[] RIGHT = {0, 1}, DOWN = {1, 0}, LEFT = {0, -1}, UP = {-1, 0};
    static final int[] NE = {-1, 1}, SE = {1, 1}, SW = {1, -1}, NW = {-1, -1};
    int[][] maze, dist;
    Queue<int[]> queue = new ArrayDeque<>();
    int exitRow, exitCol;

    // show: at=cell r=r c=c
    int[][] dirs = {UP, RIGHT, DOWN, LEFT};
    int shortest(int row, int col) {
      dist[row][col] = 0; // @origin
      queue.add(new int[] {row, col});
      while (!queue.isEmpty()) { // @level
        int[] at = queue.remove(); // @take
        for (int[] d : dirs) {
          int r = at[0] + d[0], c = at[1] + d[1];
          if (!isOpen(r, c)) continue; // @skip-off-board @skip-wall
          if (dist[r][c] != -1) continue; // @skip-seen
          dist[r][c] = dist[at[0]][at[1]] + 1; // @reach
          queue.add(new int[] {r, c});
        }
      }
      return dist[exitRow][exitCol]; // @trace-back @found @no-route
    }
    // hide

    boolean inside(int row, int col) {
        return 0 <= row && row < maze.length && 0 <= col && col < maze[0].length;
    }

    boolean isOpen(int row, int col) {
        return inside(row, col) && maze[row][col] == OPEN;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Maze m = new Maze();
        m.maze = new int[in.nextInt()][in.nextInt()];
        for (int[] line : m.maze) Arrays.setAll(line, col -> in.nextInt());
        int row = in.nextInt(), col = in.nextInt();
        m.exitRow = in.nextInt();
        m.exitCol = in.nextInt();
        m.dist = new int[m.maze.length][m.maze[0].length];
        for (int[] line : m.dist) Arrays.fill(line, -1);
        System.out.println(m.shortest(row, col));
    }
}
