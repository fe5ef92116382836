/*
 * My maze solver.
 *
 *     mazestep watch Main.java     shows it on the board, and runs it again each time you save
 *     mazestep check Main.java     tries it on a few hundred mazes
 *
 * maze[row][col] is 0 for open and 1 for wall. start and exit are {row, col}.
 */
public class Main {
    static final int OPEN = 0, WALL = 1, PATH = 2, BLOCKED = 3;

    // Can the exit be reached from (row, col)?
    static boolean findPath(int[][] maze, int row, int col, int[] exit) {
        // 1. Return false if the cell is off the board, a wall, or already marked.
        // 2. Mark the cell PATH.
        // 3. Return true if it is the exit.
        // 4. Call findPath on each of the four neighbours. What should happen when one returns true?
        // 5. If none did, mark the cell BLOCKED.
        return false;
    }

    // When that passes, make solve return an int: the fewest moves, or -1. Recursion will not do: use a queue.
    static boolean solve(int[][] maze, int[] start, int[] exit) {
        return findPath(maze, start[0], start[1], exit);
    }

    public static void main(String[] args) {
        int[][] maze = {{0, 0}, {1, 0}};
        System.out.println(solve(maze, new int[] {0, 0}, new int[] {1, 1}));
    }
}
