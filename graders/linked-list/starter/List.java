/** A singly linked list of ints. */
public class List {
    public ListNode headListNode;
    private int size;
    /** 1 for ascending, -1 for descending, 0 for neither. */
    private int sorted;

    public List() {
    }

    public List(ListNode first) {
        headListNode = first;
        size = 1;
    }

    public int size() {
        return size;
    }

    public int sorted() {
        return sorted;
    }

    @Override
    public String toString() {
        java.util.StringJoiner text = new java.util.StringJoiner(", ", "[", "]");
        for (ListNode node = headListNode; node != null; node = node.next) {
            text.add(String.valueOf(node.val));
        }
        return text.toString();
    }

    /** Puts the values in ascending order, and sets sorted to 1. */
    public void sort() {
    }

    /** Turns the list round. A sorted of 1 becomes -1, and -1 becomes 1. */
    public void reverse() {
    }

    /** Adds the node at the tail. */
    public void addNode(ListNode node) {
    }

    /** Adds the node to a sorted list, in the direction that the list runs. */
    public void addNodeSorted(ListNode node) {
    }

    /** Adds the node so that it has this index, from 0 to size. */
    public void addNode(int index, ListNode node) {
    }

    /** Removes the node, and says whether it was there. */
    public boolean deleteNode(ListNode node) {
        return false;
    }

    /** Removes the node at this index, and says whether there was one. */
    public boolean deleteNode(int index) {
        return false;
    }

    /** Keeps the first node of each value. */
    public void deleteDuplicates() {
    }

    /** Keeps one node of each value of a sorted list. */
    public void deleteSortedDuplicates() {
    }

    /** Adds the nodes of the other list at the tail. */
    public void mergeList(List listToMerge) {
    }

    /** Merges a list that is sorted the same way, keeping the order. */
    public void mergeSortedList(List listToMerge) {
    }
}
