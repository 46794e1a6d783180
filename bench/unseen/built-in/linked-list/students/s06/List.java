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
        for (ListNode ptr = headListNode; ptr != null; ptr = ptr.next) s += ptr.val + (ptr.next == null ? "" : ", ");
        return "[" + s + "]";
    }

    public void sort() {
        ListNode rest = headListNode;
        headListNode = null;
        size = 0;
        sorted = 1;
        while (rest != null) {
            ListNode one = rest;
            rest = rest.next;
            addNodeSorted(one);
        }
    }

    public void reverse() {
        ListNode prev = null, ptr = headListNode;
        while (ptr != null) {
            ListNode after = ptr.next;
            ptr.next = prev;
            prev = ptr;
            ptr = after;
        }
        headListNode = prev;
        sorted = -sorted;
    }

    public void addNode(ListNode node) {
        addNode(size, node);
    }

    public void addNodeSorted(ListNode node) {
        int flag = sorted, i = 0;
        for (ListNode ptr = headListNode; ptr != null && (flag == -1 ? ptr.val > node.val : ptr.val < node.val); ptr = ptr.next) i++;
        addNode(i, node);
        sorted = flag;
    }

    public void addNode(int index, ListNode node) {
        if (index < 0 || index > size) return;
        ListNode fake = new ListNode(0), ptr = fake;
        fake.next = headListNode;
        for (int i = 0; i < index; i++) ptr = ptr.next;
        node.next = ptr.next;
        ptr.next = node;
        headListNode = fake.next;
        size++;
        sorted = 0;
    }

    public boolean deleteNode(ListNode node) {
        int i = 0;
        for (ListNode ptr = headListNode; ptr != null; ptr = ptr.next, i++)
            if (node != null && ptr.val == node.val) return deleteNode(i);
        return false;
    }

    public boolean deleteNode(int index) {
        if (index < 0 || index >= size) return false;
        ListNode fake = new ListNode(0), ptr = fake;
        fake.next = headListNode;
        for (int i = 0; i < index; i++) ptr = ptr.next;
        ptr.next = ptr.next.next;
        headListNode = fake.next;
        size--;
        return true;
    }

    public void deleteDuplicates() {
        for (ListNode ptr = headListNode; ptr != null; ptr = ptr.next) {
            ListNode q = ptr;
            while (q.next != null) {
                if (q.next.val == ptr.val) {
                    q.next = q.next.next;
                } else q = q.next;
            }
        }
    }

    public void deleteSortedDuplicates() {
        for (ListNode ptr = headListNode; ptr != null; ptr = ptr.next) {
            while (ptr.next != null && ptr.next.val == ptr.val) {
                ptr.next = ptr.next.next;
                size--;
            }
        }
    }

    public void mergeList(List listToMerge) {
        ListNode tail = headListNode;
        while (tail != null && tail.next != null) tail = tail.next;
        if (tail == null) headListNode = listToMerge.headListNode;
        else tail.next = listToMerge.headListNode;
        size += listToMerge.size;
        sorted = 0;
    }

    public void mergeSortedList(List listToMerge) {
        if (headListNode == null) sorted = listToMerge.sorted;
        headListNode = merge(headListNode, listToMerge.headListNode);
        size += listToMerge.size;
    }

    private ListNode merge(ListNode a, ListNode b) {
        if (a == null) return b;
        if (b == null) return a;
        if (sorted == -1 ? a.val >= b.val : a.val <= b.val) {
            a.next = merge(a.next, b);
            return a;
        }
        b.next = merge(a, b.next);
        return b;
    }
}
