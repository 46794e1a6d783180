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
      for (ListNode walk = headListNode; walk != null; walk = walk.next) s += walk.val + (walk.next == null ? "" : ", ");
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
      ListNode prev = null, walk = headListNode;
      while (walk != null) {
         ListNode after = walk.next;
         walk.next = prev;
         prev = walk;
         walk = after;
      }
      headListNode = prev;
      sorted = -sorted;
   }

   public void addNode(ListNode node) {
      addNode(size, node);
   }

   public void addNodeSorted(ListNode node) {
      int flag = sorted, i = 0;
      for (ListNode walk = headListNode; walk != null && (flag == -1 ? walk.val > node.val : walk.val < node.val); walk = walk.next) i++;
      addNode(i, node);
      sorted = flag;
   }

   public void addNode(int index, ListNode node) {
      if (index < 0 || index > size) return;
      ListNode dummy = new ListNode(0), walk = dummy;
      dummy.next = headListNode;
      for (int i = 0; i < index; i++) walk = walk.next;
      node.next = walk.next;
      walk.next = node;
      headListNode = dummy.next;
      size++;
      sorted = 0;
   }

   public boolean deleteNode(ListNode node) {
      int i = 0;
      for (ListNode walk = headListNode; walk != null; walk = walk.next, i++)
         if (node != null && walk.val == node.val) return deleteNode(i);
      return false;
   }

   public boolean deleteNode(int index) {
      if (index < 0 || index >= size) return false;
      ListNode dummy = new ListNode(0), walk = dummy;
      dummy.next = headListNode;
      for (int i = 0; i < index; i++) walk = walk.next;
      walk.next = walk.next.next;
      headListNode = dummy.next;
      size--;
      return true;
   }

   public void deleteDuplicates() {
      for (ListNode walk = headListNode; walk != null; walk = walk.next) {
         ListNode q = walk;
         while (q.next != null) {
            if (q.next.val == walk.val) {
               q.next = q.next.next;
               size--;
            } else q = q.next;
         }
      }
   }

   public void deleteSortedDuplicates() {
      for (ListNode walk = headListNode; walk != null; walk = walk.next) {
         while (walk.next != null && walk.next.val == walk.val) {
            walk.next = walk.next.next;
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
