import java.io.*;
import java.nio.file.*;
import java.util.*;

public class Storage {
    static class Note implements Serializable {
        String text = "kept";
        Random dice = new Random(5);
    }

    public static void main(String[] args) throws Exception {
        System.out.println(new File("note.bin").exists());
        try (ObjectOutputStream out = new ObjectOutputStream(new FileOutputStream("note.bin"))) {
            out.writeObject(new Note());
        }
        try (ObjectInputStream in = new ObjectInputStream(new FileInputStream("note.bin"))) {
            Note note = (Note) in.readObject();
            System.out.println(note.text + note.dice.nextInt(100));
        }
        Path file = Files.writeString(Files.createDirectories(Path.of("a/b")).resolve("n.txt"), "1 2\n");
        Files.writeString(file, "3\n", StandardOpenOption.APPEND);
        Files.copy(file, Path.of("copy.txt"), StandardCopyOption.REPLACE_EXISTING);
        try (RandomAccessFile open = new RandomAccessFile("copy.txt", "rw"); Scanner in = new Scanner(file)) {
            open.setLength(3);
            System.out.println(in.nextInt() + " " + Files.readAllLines(Path.of("copy.txt")) + Files.walk(Path.of("a")).count());
        }
        try {
            new Scanner(new File("absent.txt"));
        } catch (FileNotFoundException absent) {
            System.out.println(absent.getMessage());
        }
    }
}
