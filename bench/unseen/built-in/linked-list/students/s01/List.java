// Sample Student, homework 1
public class List {
    public ListNode headListNode;
    private int size;
    private int sorted;

    public List() { }

    public List(ListNode first) {
        headListNode = first;
        size = 1;
    }

    public int size() { return size; }

    public int sorted() { return sorted; }

    public String toString() {
        String s = "";
        for (ListNode p = headListNode; p != null; p = p.next) s += p.val + (p.next == null ? "" : ", ");
        return "[" + s + "]";
    }

    public void sort() {
        for (ListNode p = headListNode; p != null; p = p.next)
            for (ListNode q = p.next; q != null; q = q.next)
                if (q.val < p.val) {
                    int t = p.val; p.val = q.val; q.val = t;
                }
        sorted = 1;
    }

    public void reverse() {
        ListNode prev = null, p = headListNode;
        while (p != null) {
            ListNode after = p.next;
            p.next = prev;
            prev = p;
            p = after;
        }
        headListNode = prev;
        sorted = -sorted;
    }

    public void addNode(ListNode node) {
        addNode(size, node);
    }

    public void addNodeSorted(ListNode node) {
        int flag = sorted, i = 0;
        for (ListNode p = headListNode; p != null && (flag == -1 ? p.val > node.val : p.val < node.val); p = p.next) i++;
        addNode(i, node);
        sorted = flag;
    }

    public void addNode(int index, ListNode node) {
        if (index < 0 || index > size) return;
        ListNode dummy = new ListNode(0), p = dummy;
        dummy.next = headListNode;
        for (int i = 0; i < index; i++) p = p.next;
        node.next = p.next;
        p.next = node;
        headListNode = dummy.next;
        size++;
        sorted = 0;
    }

    public boolean deleteNode(ListNode node) {
        int i = 0;
        for (ListNode p = headListNode; p != null; p = p.next, i++)
            if (p == node) return deleteNode(i);
        return false;
    }

    public boolean deleteNode(int index) {
        if (index < 0 || index >= size) return false;
        ListNode dummy = new ListNode(0), p = dummy;
        dummy.next = headListNode;
        for (int i = 0; i < index; i++) p = p.next;
        p.next = p.next.next;
        headListNode = dummy.next;
        size--;
        return true;
    }

    public void deleteDuplicates() {
        for (ListNode p = headListNode; p != null; p = p.next) {
            ListNode q = p;
            while (q.next != null) {
                if (q.next.val == p.val) {
                    q.next = q.next.next;
                    size--;
                } else q = q.next;
            }
        }
    }

    public void deleteSortedDuplicates() {
        for (ListNode p = headListNode; p != null; p = p.next) {
            while (p.next != null && p.next.val == p.val) {
                p.next = p.next.next;
                size--;
            }
        }
    }

    public void mergeList(List listToMerge) {
        for (ListNode p = listToMerge.headListNode; p != null; p = p.next) addNode(new ListNode(p.val));
    }

    public void mergeSortedList(List listToMerge) {
        if (headListNode == null) sorted = listToMerge.sorted;
        for (ListNode p = listToMerge.headListNode; p != null; p = p.next) addNodeSorted(new ListNode(p.val));
    }
}
