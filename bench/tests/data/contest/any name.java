import java.util.*;

public class Main {
    public static void main(String[] words) {
        System.out.println(new Scanner(System.in).nextInt() * 2);
    }
}
