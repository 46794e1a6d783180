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
    for (ListNode current = headListNode; current != null; current = current.next) s += current.val + (current.next == null ? "" : ", ");
    return "[" + s + "]";
  }

  public void sort() {
    for (ListNode current = headListNode; current != null; current = current.next)
      for (ListNode runner = current.next; runner != null; runner = runner.next)
        if (runner.val < current.val) {
          int t = current.val; current.val = runner.val; runner.val = t;
        }
    sorted = 1;
  }

  public void reverse() {
    ListNode prev = null, current = headListNode;
    while (current != null) {
      ListNode after = current.next;
      current.next = prev;
      prev = current;
      current = after;
    }
    headListNode = prev;
    sorted = -sorted;
  }

  public void addNode(ListNode node) {
    addNode(size, node);
  }

  public void addNodeSorted(ListNode node) {
    int flag = sorted, i = 0;
    for (ListNode current = headListNode; current != null && (flag == -1 ? current.val > node.val : current.val < node.val); current = current.next) i++;
    addNode(i, node);
    sorted = flag;
  }

  public void addNode(int index, ListNode node) {
    if (index < 0 || index > size) return;
    ListNode dummy = new ListNode(0), current = dummy;
    dummy.next = headListNode;
    for (int i = 0; i < index; i++) current = current.next;
    node.next = current.next;
    current.next = node;
    headListNode = dummy.next;
    size++;
    sorted = 0;
  }

  public boolean deleteNode(ListNode node) {
    int i = 0;
    for (ListNode current = headListNode; current != null; current = current.next, i++)
      if (current == node) return deleteNode(i);
    return false;
  }

  public boolean deleteNode(int index) {
    if (index < 0 || index >= size) return false;
    ListNode dummy = new ListNode(0), current = dummy;
    dummy.next = headListNode;
    for (int i = 0; i < index; i++) current = current.next;
    current.next = current.next.next;
    headListNode = dummy.next;
    size--;
    return true;
  }

  public void deleteDuplicates() {
    for (ListNode current = headListNode; current != null; current = current.next) {
      ListNode runner = current;
      while (runner.next != null) {
        if (runner.next.val == current.val) {
          runner.next = runner.next.next;
          size--;
        } else runner = runner.next;
      }
    }
  }

  public void deleteSortedDuplicates() {
    for (ListNode current = headListNode; current != null; current = current.next) {
      if (current.next != null && current.next.val == current.val) {
        current.next = current.next.next;
        size--;
      }
    }
  }

  public void mergeList(List listToMerge) {
    for (ListNode current = listToMerge.headListNode; current != null; current = current.next) addNode(new ListNode(current.val));
  }

  public void mergeSortedList(List listToMerge) {
    if (headListNode == null) sorted = listToMerge.sorted;
    for (ListNode current = listToMerge.headListNode; current != null; current = current.next) addNodeSorted(new ListNode(current.val));
  }
}
