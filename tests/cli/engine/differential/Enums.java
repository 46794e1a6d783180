import java.util.*;

public class Enums {
    enum Light {
        RED(3), GREEN(5);

        static int made;
        final int seconds;

        Light(int seconds) {
            this.seconds = seconds;
            System.out.println("making " + name());
        }
    }

    static final Map<String, Item> BY_NAME = new TreeMap<>();

    enum Item {
        TEA;

        Item() {
            BY_NAME.put(name(), this);
        }
    }

    public static void main(String[] args) throws Exception {
        System.out.println(Light.GREEN.seconds + " " + Light.made++ + " " + Item.TEA + BY_NAME);
    }
}
