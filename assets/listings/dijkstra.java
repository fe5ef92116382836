// Dijkstra's search: the lowest cost, or -1.
// Run with `java dijkstra.java`. Input: rows and columns, the grid, the start, the exit, and any costs.
import java.util.*;

class Maze {
    static final int OPEN = 0, WALL = 1;
    static final int[] RIGHT = {0, 1}, DOWN = {1, 0}, LEFT = {0, -1}, UP = {-1, 0};
    static final int[] NE = {-1, 1}, SE = {1, 1}, SW = {1, -1}, NW = {-1, -1};
    int[][] maze, cost, dist;
    Queue<int[]> heap = new PriorityQueue<>(Maze::compare);
    int exitRow, exitCol;

    // show: row=row col=col r=r c=c
    int[][] dirs = {UP, RIGHT, DOWN, LEFT};
    int cheapest(int row, int col) {
      dist[row][col] = 0; // @origin
      heap.add(new int[] {0, row, col});
      while (!heap.isEmpty()) {
        int[] e = heap.remove(); // @take
        row = e[1]; col = e[2];
        if (row == exitRow && col == exitCol) break;
        for (int[] d : dirs) {
          int r = row + d[0], c = col + d[1];
          if (!isOpen(r, c)) continue; // @skip-off-board @skip-wall
          int total = e[0] + cost[r][c];
          if (within(total, r, c)) continue; // @skip-seen
          dist[r][c] = total; // @lower
          heap.add(new int[] {total, r, c});
        }
      }
      return dist[exitRow][exitCol]; // @trace-back @found @no-route
    }
    // hide

    static int compare(int[] a, int[] b) {
        for (int i = 0; i < a.length; i++) if (a[i] != b[i]) return a[i] - b[i];
        return 0;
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
        m.cost = new int[m.maze.length][m.maze[0].length];
        for (int[] line : m.cost) Arrays.setAll(line, at -> in.hasNextInt() ? in.nextInt() : 1);
        m.dist = new int[m.maze.length][m.maze[0].length];
        for (int[] line : m.dist) Arrays.fill(line, -1);
        System.out.println(m.cheapest(row, col));
    }
}
