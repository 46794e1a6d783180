import java.util.LinkedList;

// Sample Student
public class Maze {
	private int[][] mazeMat;
	private int width;
	private int height;

	public Maze(int[][] cells, int width, int height) {
		mazeMat = cells;
		this.width = width;
		this.height = height;
	}

	public String toString() {
		String s = "";
		for (int[] row : mazeMat) {
			for (int v : row) s += v + " ";
			s += "\n";
		}
		return s;
	}

	class Node {
		int x, y;
		Node(int x, int y) { this.x = x; this.y = y; }
	}

	private boolean canGo(int x, int y) {
		return x >= 0 && y >= 0 && x < height && y < width && mazeMat[x][y] == 0;
	}

	public void DFSearchPath(int startX, int startY, int endX, int endY) {
		LinkedList<Node> path = new LinkedList<>();
		path.push(new Node(startX, startY));
		while (!path.isEmpty()) {
			int x = path.peek().x, y = path.peek().y;
			mazeMat[x][y] = 2;
			if (x == endX && y == endY) return;
			if (canGo(x, y + 1)) path.push(new Node(x, y + 1));
			else if (canGo(x + 1, y)) path.push(new Node(x + 1, y));
			else if (canGo(x, y - 1)) path.push(new Node(x, y - 1));
			else if (canGo(x - 1, y)) path.push(new Node(x - 1, y));
			else path.pop();
		}
		System.out.println("no path");
	}
}
