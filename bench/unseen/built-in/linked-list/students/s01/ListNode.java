/** One value of a list, and the link to the next. */
public class ListNode {
    int val;
    ListNode next;

    public ListNode(int value) {
        val = value;
    }

    @Override
    public String toString() {
        return String.format("[%d]", val);
    }
}
