import java.util.ArrayList;
import java.util.HashSet;

/** @author Sample Student */
public class List {
    public ListNode headListNode;
    private int sorted;

    public List() { headListNode = null; }

    public List(ListNode node) { headListNode = node; }

    private ArrayList<ListNode> nodes() {
        ArrayList<ListNode> temp = new ArrayList<>();
        for (ListNode cur = headListNode; cur != null; cur = cur.next) temp.add(cur);
        return temp;
    }

    private void link(ArrayList<ListNode> temp) {
        headListNode = null;
        for (int k = temp.size() - 1; k >= 0; k--) {
            temp.get(k).next = headListNode;
            headListNode = temp.get(k);
        }
    }

    public int size() { return nodes().size(); }

    public int sorted() { return sorted; }

    @Override
    public String toString() { return nodes().toString(); }

    public void sort() {
        ArrayList<ListNode> temp = nodes();
        temp.sort((x, y) -> Integer.compare(x.val, y.val));
        link(temp);
        sorted = 1;
    }

    public void reverse() {
        ArrayList<ListNode> temp = nodes();
        java.util.Collections.reverse(temp);
        link(temp);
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
        ArrayList<ListNode> temp = nodes();
        temp.add(index, node);
        link(temp);
        sorted = 0;
    }

    public boolean deleteNode(ListNode node) { return deleteNode(nodes().indexOf(node)); }

    public boolean deleteNode(int index) {
        ArrayList<ListNode> temp = nodes();
        if (index < 0 || index >= temp.size()) {
            return false;
        }
        temp.remove(index);
        link(temp);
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
        ArrayList<ListNode> temp = nodes();
        temp.addAll(other.nodes());
        link(temp);
        sorted = 0;
    }

    public void mergeSortedList(List other) {
        mergeList(other);
        sort();
    }
}
