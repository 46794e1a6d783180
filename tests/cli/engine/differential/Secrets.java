import java.security.*;

public class Secrets {
    public static void main(String[] args) throws Exception {
        javax.crypto.KeyGenerator keys = javax.crypto.KeyGenerator.getInstance("AES");
        keys.init(128, new SecureRandom());
        System.out.println(keys.generateKey().getEncoded().length + " " + java.util.UUID.randomUUID().version());
        System.out.println(java.util.HexFormat.of().formatHex(MessageDigest.getInstance("MD5").digest(new byte[1])));
    }
}
