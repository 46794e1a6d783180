import java.util.ArrayList;
import java.util.HashSet;

/** @author Sample Student */
public class List {
	public ListNode headListNode;
	private int sorted;

	public List() { headListNode = null; }

	public List(ListNode node) { headListNode = node; }

	private ArrayList<ListNode> nodes() {
		ArrayList<ListNode> all = new ArrayList<>();
		for (ListNode cur = headListNode; cur != null; cur = cur.next) all.add(cur);
		return all;
	}

	private void link(ArrayList<ListNode> all) {
		headListNode = null;
		for (int k = all.size() - 1; k >= 0; k--) {
			all.get(k).next = headListNode;
			headListNode = all.get(k);
		}
	}

	public int size() { return nodes().size(); }

	public int sorted() { return sorted; }

	@Override
	public String toString() { return nodes().toString(); }

	public void sort() {
		ArrayList<ListNode> all = nodes();
		all.sort((x, y) -> Integer.compare(x.val, y.val));
		link(all);
		sorted = 1;
	}

	public void reverse() {
		ArrayList<ListNode> all = nodes();
		java.util.Collections.reverse(all);
		link(all);
		sorted *= -1;
	}

	public void addNode(ListNode node) { addNode(size(), node); }

	public void addNodeSorted(ListNode node) {
		boolean down = sorted == -1;
		addNode(node);
		sort();
		if (down) reverse();
	}

	public void addNode(int index, ListNode node) {
		ArrayList<ListNode> all = nodes();
		all.add(index, node);
		link(all);
		sorted = 0;
	}

	public boolean deleteNode(ListNode node) { return deleteNode(nodes().indexOf(node)); }

	public boolean deleteNode(int index) {
		ArrayList<ListNode> all = nodes();
		if (index < 0 || index >= all.size()) {
			System.out.println("No such node");
			return false;
		}
		all.remove(index);
		link(all);
		return true;
	}

	public void deleteDuplicates() {
		HashSet<Integer> seen = new HashSet<>();
		ArrayList<ListNode> keep = new ArrayList<>();
		for (ListNode cur : nodes())
			if (seen.add(cur.val)) keep.add(cur);
		link(keep);
	}

	public void deleteSortedDuplicates() { deleteDuplicates(); }

	public void mergeList(List other) {
		ArrayList<ListNode> all = nodes();
		all.addAll(other.nodes());
		link(all);
		sorted = 0;
	}

	public void mergeSortedList(List other) {
		boolean down = sorted == -1 || other.sorted == -1;
		mergeList(other);
		sort();
		if (down) reverse();
	}
}
