// A*: the fewest moves, or -1.
// Run with `java astar.java`. Input: rows and columns, the grid, the start, the exit.
import java.util.*;

class Maze {
    static final int OPEN = 0, WALL = 1;
    static final int[] RIGHT = {0, 1}, DOWN = {1, 0}, LEFT = {0, -1}, UP = {-1, 0};
    int[][] maze, dist;
    Queue<int[]> queue = new PriorityQueue<>(Arrays::compare);
    int exitRow, exitCol;

    // show: row=row col=col r=r c=c
    int[][] dirs = {UP, RIGHT, DOWN, LEFT};
    int shortest(int row, int col) {
      dist[row][col] = 0; // @begin
      queue.add(entry(0, row, col)); // @first-estimate
      while (!queue.isEmpty()) {
        int[] e = queue.remove(); // @take
        row = e[2]; col = e[3];
        if (row == exitRow && col == exitCol) break;
        int g = e[0] - e[1] + 1;
        for (int[] d : dirs) {
          int r = row + d[0], c = col + d[1];
          if (!isOpen(r, c)) continue; // @skip-off-board @skip-wall
          if (within(g, r, c)) continue; // @skip-seen
          dist[r][c] = g; // @improve
          queue.add(entry(g, r, c)); // @estimate
        }
      }
      return dist[exitRow][exitCol]; // @trace-back @found @no-route
    }
    // hide

    int[] entry(int g, int row, int col) {
        int h = Math.abs(row - exitRow) + Math.abs(col - exitCol);
        return new int[] {g + h, h, row, col};
    }

    boolean within(int g, int row, int col) {
        return dist[row][col] != -1 && dist[row][col] <= g;
    }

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
