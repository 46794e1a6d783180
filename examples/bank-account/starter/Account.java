/** A bank account that cannot be overdrawn. */
public class Account {
    public Account(int opening) {
    }

    public void deposit(int amount) {
    }

    public boolean withdraw(int amount) {
        return false;
    }

    public int balance() {
        return 0;
    }

    public int transactions() {
        return 0;
    }
}
