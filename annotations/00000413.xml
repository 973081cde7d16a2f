<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Arabayı ben sürüyordum o gece</Text><BeginOffset>6</BeginOffset><EndOffset>35</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunu en başta söylüyorum, çünkü mahkemedeki ifademe hâkimden başka inanan çıkmadı</Text><BeginOffset>37</BeginOffset><EndOffset>118</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>63</BeginOffset><EndOffset>68</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunu en başta söylüyorum</Text><BeginOffset>37</BeginOffset><EndOffset>61</EndOffset></Span></Arg1>
    <Arg2><Span><Text>mahkemedeki ifademe hâkimden başka inanan çıkmadı</Text><BeginOffset>69</BeginOffset><EndOffset>118</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="yine de">
    <Conn/>
    <Arg1><Span><Text>çünkü mahkemedeki ifademe hâkimden başka inanan çıkmadı</Text><BeginOffset>63</BeginOffset><EndOffset>118</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yirmi iki yıl direksiyonunu tuttuğum Sabri Bey'in, Adana'nın yarısına pamuk, öbür yarısına faizle para satan o adamın arka koltukta uyuduğunu, benim de yoldan gözümü hiç ayırmadığımı yazdılar tutanağa</Text><BeginOffset>120</BeginOffset><EndOffset>320</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Yirmi iki yıl direksiyonunu tuttuğum Sabri Bey'in, Adana'nın yarısına pamuk, öbür yarısına faizle para satan o adamın arka koltukta uyuduğunu, benim de yoldan gözümü hiç ayırmadığımı yazdılar tutanağa</Text><BeginOffset>120</BeginOffset><EndOffset>320</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bisikletli işçi birden önümüze kırmıştı güya</Text><BeginOffset>322</BeginOffset><EndOffset>366</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="üstelik">
    <Conn/>
    <Arg1><Span><Text>Bisikletli işçi birden önümüze kırmıştı güya</Text><BeginOffset>322</BeginOffset><EndOffset>366</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bisikletinde fren de yoktu, lamba da</Text><BeginOffset>368</BeginOffset><EndOffset>404</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Yirmi iki yıl direksiyonunu tuttuğum Sabri Bey'in, Adana'nın yarısına pamuk, öbür yarısına faizle para satan o adamın arka koltukta uyuduğunu, benim de yoldan gözümü hiç ayırmadığımı yazdılar tutanağa. Bisikletli işçi birden önümüze kırmıştı güya. Bisikletinde fren de yoktu, lamba da</Text><BeginOffset>120</BeginOffset><EndOffset>404</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Altına imzamı attım ve dört yıl iki ay yattım</Text><BeginOffset>406</BeginOffset><EndOffset>451</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>426</BeginOffset><EndOffset>428</EndOffset></Span></Conn>
    <Arg1><Span><Text>Altına imzamı attım</Text><BeginOffset>406</BeginOffset><EndOffset>425</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dört yıl iki ay yattım</Text><BeginOffset>429</BeginOffset><EndOffset>451</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="böylece">
    <Conn/>
    <Arg1><Span><Text>Altına imzamı attım</Text><BeginOffset>406</BeginOffset><EndOffset>425</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve dört yıl iki ay yattım</Text><BeginOffset>426</BeginOffset><EndOffset>451</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Şimdi</Text><BeginOffset>453</BeginOffset><EndOffset>458</EndOffset></Span></Conn>
    <Arg1><Span><Text>Altına imzamı attım ve dört yıl iki ay yattım</Text><BeginOffset>406</BeginOffset><EndOffset>451</EndOffset></Span></Arg1>
    <Arg2><Span><Text>size işin doğrusunu anlatacağım, avukat hanım</Text><BeginOffset>459</BeginOffset><EndOffset>504</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession+SpeechAct: Arg2-as-denier+SpeechAct" type="EXPLICIT">
    <Conn><Span><Text>Yalnız</Text><BeginOffset>506</BeginOffset><EndOffset>512</EndOffset></Span></Conn>
    <Arg1><Span><Text>Şimdi size işin doğrusunu anlatacağım, avukat hanım</Text><BeginOffset>453</BeginOffset><EndOffset>504</EndOffset></Span></Arg1>
    <Arg2><Span><Text>şu ses alma aletini biraz öteye çekin</Text><BeginOffset>513</BeginOffset><EndOffset>550</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause+SpeechAct: Reason+SpeechAct" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Yalnız şu ses alma aletini biraz öteye çekin</Text><BeginOffset>506</BeginOffset><EndOffset>550</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ışığı gözümü alıyor</Text><BeginOffset>552</BeginOffset><EndOffset>571</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Yalnız şu ses alma aletini biraz öteye çekin, ışığı gözümü alıyor</Text><BeginOffset>506</BeginOffset><EndOffset>571</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Herkes beni fedakâr bir emektar bilir bu şehirde</Text><BeginOffset>573</BeginOffset><EndOffset>621</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Herkes beni fedakâr bir emektar bilir bu şehirde</Text><BeginOffset>573</BeginOffset><EndOffset>621</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kahvede, berberde, cami avlusunda yıllardır fısıldanan hikâyeye göre direksiyonda patronun on yedi yaşındaki oğlu varmış, ben de çocuğun istikbali sönmesin diye suçu üstüme almışım</Text><BeginOffset>623</BeginOffset><EndOffset>803</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>749</BeginOffset><EndOffset>751</EndOffset></Span></Conn>
    <Arg1><Span><Text>direksiyonda patronun on yedi yaşındaki oğlu varmış</Text><BeginOffset>692</BeginOffset><EndOffset>743</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben</Text><BeginOffset>745</BeginOffset><EndOffset>748</EndOffset></Span><Span><Text>çocuğun istikbali sönmesin diye suçu üstüme almışım</Text><BeginOffset>752</BeginOffset><EndOffset>803</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>diye</Text><BeginOffset>779</BeginOffset><EndOffset>783</EndOffset></Span></Conn>
    <Arg1><Span><Text>suçu üstüme almışım</Text><BeginOffset>784</BeginOffset><EndOffset>803</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çocuğun istikbali sönmesin</Text><BeginOffset>752</BeginOffset><EndOffset>778</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Kahvede, berberde, cami avlusunda yıllardır fısıldanan hikâyeye göre direksiyonda patronun on yedi yaşındaki oğlu varmış, ben de çocuğun istikbali sönmesin diye suçu üstüme almışım</Text><BeginOffset>623</BeginOffset><EndOffset>803</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu dedikoduyu ne doğruladım ne de yalanladım</Text><BeginOffset>805</BeginOffset><EndOffset>849</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ne</Text><BeginOffset>819</BeginOffset><EndOffset>821</EndOffset></Span><Span><Text>ne de</Text><BeginOffset>833</BeginOffset><EndOffset>838</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu dedikoduyu</Text><BeginOffset>805</BeginOffset><EndOffset>818</EndOffset></Span><Span><Text>doğruladım</Text><BeginOffset>822</BeginOffset><EndOffset>832</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yalanladım</Text><BeginOffset>839</BeginOffset><EndOffset>849</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Bu dedikoduyu ne doğruladım ne de yalanladım</Text><BeginOffset>805</BeginOffset><EndOffset>849</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hoşuma gitti açıkçası</Text><BeginOffset>851</BeginOffset><EndOffset>872</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Hoşuma gitti açıkçası</Text><BeginOffset>851</BeginOffset><EndOffset>872</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Koğuşta bana ağabey dediler, hatta gardiyanlar çayımı ayağıma getirdi</Text><BeginOffset>874</BeginOffset><EndOffset>943</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>hatta</Text><BeginOffset>903</BeginOffset><EndOffset>908</EndOffset></Span></Conn>
    <Arg1><Span><Text>Koğuşta bana ağabey dediler</Text><BeginOffset>874</BeginOffset><EndOffset>901</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gardiyanlar çayımı ayağıma getirdi</Text><BeginOffset>909</BeginOffset><EndOffset>943</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Dahası</Text><BeginOffset>945</BeginOffset><EndOffset>951</EndOffset></Span></Conn>
    <Arg1><Span><Text>Koğuşta bana ağabey dediler, hatta gardiyanlar çayımı ayağıma getirdi</Text><BeginOffset>874</BeginOffset><EndOffset>943</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çıktığım gün Sabri Bey bana Yüreğir'de üç odalı bir dairenin tapusunu verdi</Text><BeginOffset>953</BeginOffset><EndOffset>1028</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>Zira</Text><BeginOffset>1030</BeginOffset><EndOffset>1034</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dahası, çıktığım gün Sabri Bey bana Yüreğir'de üç odalı bir dairenin tapusunu verdi</Text><BeginOffset>945</BeginOffset><EndOffset>1028</EndOffset></Span></Arg1>
    <Arg2><Span><Text>o da inanıyordu buna</Text><BeginOffset>1035</BeginOffset><EndOffset>1055</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Zira o da inanıyordu buna</Text><BeginOffset>1030</BeginOffset><EndOffset>1055</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Nasıl mı inandı</Text><BeginOffset>1057</BeginOffset><EndOffset>1072</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Hypophora" type="ALTLEX">
    <Conn><Span><Text>Nasıl</Text><BeginOffset>1057</BeginOffset><EndOffset>1062</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben inandırdım</Text><BeginOffset>1074</BeginOffset><EndOffset>1088</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Nasıl mı inandı</Text><BeginOffset>1057</BeginOffset><EndOffset>1072</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ben inandırdım</Text><BeginOffset>1074</BeginOffset><EndOffset>1088</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O akşam çiftlikteki bir düğünden dönüyorduk ve baba oğul, ikisi de ayakta duramayacak kadar içmişti</Text><BeginOffset>1090</BeginOffset><EndOffset>1189</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1134</BeginOffset><EndOffset>1136</EndOffset></Span></Conn>
    <Arg1><Span><Text>O akşam çiftlikteki bir düğünden dönüyorduk</Text><BeginOffset>1090</BeginOffset><EndOffset>1133</EndOffset></Span></Arg1>
    <Arg2><Span><Text>baba oğul, ikisi de ayakta duramayacak kadar içmişti</Text><BeginOffset>1137</BeginOffset><EndOffset>1189</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>ve baba oğul, ikisi de ayakta duramayacak kadar içmişti</Text><BeginOffset>1134</BeginOffset><EndOffset>1189</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Oğlan yola çıktığımız sırada anahtarı istemiş, ben vermeyince ön koltukta uykuya dalmıştı</Text><BeginOffset>1191</BeginOffset><EndOffset>1280</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>sırada</Text><BeginOffset>1213</BeginOffset><EndOffset>1219</EndOffset></Span></Conn>
    <Arg1><Span><Text>anahtarı istemiş</Text><BeginOffset>1220</BeginOffset><EndOffset>1236</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yola çıktığımız</Text><BeginOffset>1197</BeginOffset><EndOffset>1212</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Oğlan yola çıktığımız sırada anahtarı istemiş</Text><BeginOffset>1191</BeginOffset><EndOffset>1236</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben vermeyince ön koltukta uykuya dalmıştı</Text><BeginOffset>1238</BeginOffset><EndOffset>1280</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>vermeyince</Text><BeginOffset>1242</BeginOffset><EndOffset>1252</EndOffset></Span></Conn>
    <Arg1><Span><Text>ön koltukta uykuya dalmıştı</Text><BeginOffset>1253</BeginOffset><EndOffset>1280</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben vermeyince</Text><BeginOffset>1238</BeginOffset><EndOffset>1252</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT">
    <Conn/>
    <Arg1><Span><Text>ve baba oğul, ikisi de ayakta duramayacak kadar içmişti</Text><BeginOffset>1134</BeginOffset><EndOffset>1189</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben de içmiştim aslında</Text><BeginOffset>1282</BeginOffset><EndOffset>1305</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="hem de">
    <Conn/>
    <Arg1><Span><Text>Ben de içmiştim aslında</Text><BeginOffset>1282</BeginOffset><EndOffset>1305</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mutfak kapısının önünde, öteki şoförlerle, su bardağıyla</Text><BeginOffset>1307</BeginOffset><EndOffset>1363</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Ben de içmiştim aslında. Mutfak kapısının önünde, öteki şoförlerle, su bardağıyla</Text><BeginOffset>1282</BeginOffset><EndOffset>1363</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kanal boyundaki o dümdüz, kapkaranlık yolda gözlerim bir saniye kapandı, belki iki</Text><BeginOffset>1365</BeginOffset><EndOffset>1447</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Kanal boyundaki o dümdüz, kapkaranlık yolda gözlerim bir saniye kapandı, belki iki</Text><BeginOffset>1365</BeginOffset><EndOffset>1447</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sesi duyduğumda iş işten geçmişti</Text><BeginOffset>1449</BeginOffset><EndOffset>1482</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>duyduğumda</Text><BeginOffset>1454</BeginOffset><EndOffset>1464</EndOffset></Span></Conn>
    <Arg1><Span><Text>iş işten geçmişti</Text><BeginOffset>1465</BeginOffset><EndOffset>1482</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sesi duyduğumda</Text><BeginOffset>1449</BeginOffset><EndOffset>1464</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Sesi duyduğumda iş işten geçmişti</Text><BeginOffset>1449</BeginOffset><EndOffset>1482</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İndim, baktım</Text><BeginOffset>1484</BeginOffset><EndOffset>1497</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>İndim</Text><BeginOffset>1484</BeginOffset><EndOffset>1489</EndOffset></Span></Arg1>
    <Arg2><Span><Text>baktım</Text><BeginOffset>1491</BeginOffset><EndOffset>1497</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>baktım</Text><BeginOffset>1491</BeginOffset><EndOffset>1497</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Adam şarampolde, ön tekerleği hâlâ dönen bisikletinin üç beş metre ötesinde yüzükoyun yatıyordu</Text><BeginOffset>1499</BeginOffset><EndOffset>1594</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Adam şarampolde, ön tekerleği hâlâ dönen bisikletinin üç beş metre ötesinde yüzükoyun yatıyordu</Text><BeginOffset>1499</BeginOffset><EndOffset>1594</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sefertası açılmış, bulgur asfalta saçılmıştı</Text><BeginOffset>1596</BeginOffset><EndOffset>1640</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Sefertası açılmış</Text><BeginOffset>1596</BeginOffset><EndOffset>1613</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bulgur asfalta saçılmıştı</Text><BeginOffset>1615</BeginOffset><EndOffset>1640</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Sefertası açılmış, bulgur asfalta saçılmıştı</Text><BeginOffset>1596</BeginOffset><EndOffset>1640</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Nabzını aradım fakat bulamadım</Text><BeginOffset>1642</BeginOffset><EndOffset>1672</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>fakat</Text><BeginOffset>1657</BeginOffset><EndOffset>1662</EndOffset></Span></Conn>
    <Arg1><Span><Text>Nabzını aradım</Text><BeginOffset>1642</BeginOffset><EndOffset>1656</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bulamadım</Text><BeginOffset>1663</BeginOffset><EndOffset>1672</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>1687</BeginOffset><EndOffset>1690</EndOffset></Span></Conn>
    <Arg1><Span><Text>Nabzını aradım fakat bulamadım</Text><BeginOffset>1642</BeginOffset><EndOffset>1672</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Arabadakiler</Text><BeginOffset>1674</BeginOffset><EndOffset>1686</EndOffset></Span><Span><Text>hâlâ horluyordu</Text><BeginOffset>1691</BeginOffset><EndOffset>1706</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="ALTLEX">
    <Conn><Span><Text>İşte o dakikada</Text><BeginOffset>1708</BeginOffset><EndOffset>1723</EndOffset></Span></Conn>
    <Arg1><Span><Text>Arabadakiler ise hâlâ horluyordu</Text><BeginOffset>1674</BeginOffset><EndOffset>1706</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ömrümde hiç çalışmadığı kadar hızlı çalıştı kafam</Text><BeginOffset>1725</BeginOffset><EndOffset>1774</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>İşte o dakikada, ömrümde hiç çalışmadığı kadar hızlı çalıştı kafam</Text><BeginOffset>1708</BeginOffset><EndOffset>1774</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sarhoş bir şoför olarak yakalanırsam hem hapse girecek hem de beş parasız kalacaktım</Text><BeginOffset>1776</BeginOffset><EndOffset>1860</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>yakalanırsam</Text><BeginOffset>1800</BeginOffset><EndOffset>1812</EndOffset></Span></Conn>
    <Arg1><Span><Text>hem hapse girecek hem de beş parasız kalacaktım</Text><BeginOffset>1813</BeginOffset><EndOffset>1860</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sarhoş bir şoför olarak yakalanırsam</Text><BeginOffset>1776</BeginOffset><EndOffset>1812</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>hem</Text><BeginOffset>1813</BeginOffset><EndOffset>1816</EndOffset></Span><Span><Text>hem de</Text><BeginOffset>1831</BeginOffset><EndOffset>1837</EndOffset></Span></Conn>
    <Arg1><Span><Text>hapse girecek</Text><BeginOffset>1817</BeginOffset><EndOffset>1830</EndOffset></Span></Arg1>
    <Arg2><Span><Text>beş parasız kalacaktım</Text><BeginOffset>1838</BeginOffset><EndOffset>1860</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>Öte yandan</Text><BeginOffset>1862</BeginOffset><EndOffset>1872</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sarhoş bir şoför olarak yakalanırsam hem hapse girecek hem de beş parasız kalacaktım</Text><BeginOffset>1776</BeginOffset><EndOffset>1860</EndOffset></Span></Arg1>
    <Arg2><Span><Text>nasılsa yatacağım cezayı bir başkasının hesabına yatmak da mümkündü</Text><BeginOffset>1874</BeginOffset><EndOffset>1941</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Öte yandan, nasılsa yatacağım cezayı bir başkasının hesabına yatmak da mümkündü</Text><BeginOffset>1862</BeginOffset><EndOffset>1941</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Oğlanı koltuk altlarından kavrayıp direksiyona çektim</Text><BeginOffset>1943</BeginOffset><EndOffset>1996</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>kavrayıp</Text><BeginOffset>1969</BeginOffset><EndOffset>1977</EndOffset></Span></Conn>
    <Arg1><Span><Text>direksiyona çektim</Text><BeginOffset>1978</BeginOffset><EndOffset>1996</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Oğlanı koltuk altlarından kavrayıp</Text><BeginOffset>1943</BeginOffset><EndOffset>1977</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonra</Text><BeginOffset>1998</BeginOffset><EndOffset>2003</EndOffset></Span></Conn>
    <Arg1><Span><Text>Oğlanı koltuk altlarından kavrayıp direksiyona çektim</Text><BeginOffset>1943</BeginOffset><EndOffset>1996</EndOffset></Span></Arg1>
    <Arg2><Span><Text>arka kapıyı açtım ve babasını sarsarak uyandırdım</Text><BeginOffset>2004</BeginOffset><EndOffset>2053</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2022</BeginOffset><EndOffset>2024</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sonra arka kapıyı açtım</Text><BeginOffset>1998</BeginOffset><EndOffset>2021</EndOffset></Span></Arg1>
    <Arg2><Span><Text>babasını sarsarak uyandırdım</Text><BeginOffset>2025</BeginOffset><EndOffset>2053</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>sarsarak</Text><BeginOffset>2034</BeginOffset><EndOffset>2042</EndOffset></Span></Conn>
    <Arg1><Span><Text>uyandırdım</Text><BeginOffset>2043</BeginOffset><EndOffset>2053</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve babasını sarsarak</Text><BeginOffset>2022</BeginOffset><EndOffset>2042</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Sonra arka kapıyı açtım ve babasını sarsarak uyandırdım</Text><BeginOffset>1998</BeginOffset><EndOffset>2053</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gerisini tahmin edersiniz</Text><BeginOffset>2055</BeginOffset><EndOffset>2080</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Gerisini tahmin edersiniz</Text><BeginOffset>2055</BeginOffset><EndOffset>2080</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Koskoca Sabri Bey, toz toprağın içinde ellerime kapandı</Text><BeginOffset>2082</BeginOffset><EndOffset>2137</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Level-of-detail: Arg2-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Adeta</Text><BeginOffset>2139</BeginOffset><EndOffset>2144</EndOffset></Span></Conn>
    <Arg1><Span><Text>Koskoca Sabri Bey, toz toprağın içinde ellerime kapandı</Text><BeginOffset>2082</BeginOffset><EndOffset>2137</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yalvarıyordu</Text><BeginOffset>2145</BeginOffset><EndOffset>2157</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Koskoca Sabri Bey, toz toprağın içinde ellerime kapandı. Adeta yalvarıyordu</Text><BeginOffset>2082</BeginOffset><EndOffset>2157</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben biraz nazlandım, çoluk çocuğumdan söz ettim, sonunda razı oldum</Text><BeginOffset>2159</BeginOffset><EndOffset>2226</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Ben biraz nazlandım</Text><BeginOffset>2159</BeginOffset><EndOffset>2178</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çoluk çocuğumdan söz ettim</Text><BeginOffset>2180</BeginOffset><EndOffset>2206</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>sonunda</Text><BeginOffset>2208</BeginOffset><EndOffset>2215</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben biraz nazlandım, çoluk çocuğumdan söz ettim</Text><BeginOffset>2159</BeginOffset><EndOffset>2206</EndOffset></Span></Arg1>
    <Arg2><Span><Text>razı oldum</Text><BeginOffset>2216</BeginOffset><EndOffset>2226</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>sonunda razı oldum</Text><BeginOffset>2208</BeginOffset><EndOffset>2226</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Jandarmaya haber vermek için sabahı bekledik</Text><BeginOffset>2228</BeginOffset><EndOffset>2272</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>2252</BeginOffset><EndOffset>2256</EndOffset></Span></Conn>
    <Arg1><Span><Text>sabahı bekledik</Text><BeginOffset>2257</BeginOffset><EndOffset>2272</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Jandarmaya haber vermek</Text><BeginOffset>2228</BeginOffset><EndOffset>2251</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>Böylelikle</Text><BeginOffset>2274</BeginOffset><EndOffset>2284</EndOffset></Span></Conn>
    <Arg1><Span><Text>Jandarmaya haber vermek için sabahı bekledik</Text><BeginOffset>2228</BeginOffset><EndOffset>2272</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kanımdaki rakı da uçmuş oldu</Text><BeginOffset>2285</BeginOffset><EndOffset>2313</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Böylelikle kanımdaki rakı da uçmuş oldu</Text><BeginOffset>2274</BeginOffset><EndOffset>2313</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Oğlan kendine geldiği zaman hiçbir şey hatırlamıyordu</Text><BeginOffset>2315</BeginOffset><EndOffset>2368</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>zaman</Text><BeginOffset>2337</BeginOffset><EndOffset>2342</EndOffset></Span></Conn>
    <Arg1><Span><Text>hiçbir şey hatırlamıyordu</Text><BeginOffset>2343</BeginOffset><EndOffset>2368</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kendine geldiği</Text><BeginOffset>2321</BeginOffset><EndOffset>2336</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Oğlan kendine geldiği zaman hiçbir şey hatırlamıyordu</Text><BeginOffset>2315</BeginOffset><EndOffset>2368</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ona ne anlattıysak onu bildi</Text><BeginOffset>2370</BeginOffset><EndOffset>2398</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Ona ne anlattıysak onu bildi</Text><BeginOffset>2370</BeginOffset><EndOffset>2398</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Duruşma topu topu iki celse sürdü</Text><BeginOffset>2400</BeginOffset><EndOffset>2433</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>Duruşma topu topu iki celse sürdü</Text><BeginOffset>2400</BeginOffset><EndOffset>2433</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sabri Bey'in Ankara'dan getirttiği avukat, ölen adamı neredeyse borçlu çıkaracaktı</Text><BeginOffset>2435</BeginOffset><EndOffset>2517</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Sabri Bey'in Ankara'dan getirttiği avukat, ölen adamı neredeyse borçlu çıkaracaktı</Text><BeginOffset>2435</BeginOffset><EndOffset>2517</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Adamın adı Şehmus'tu</Text><BeginOffset>2519</BeginOffset><EndOffset>2539</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Adamın adı Şehmus'tu</Text><BeginOffset>2519</BeginOffset><EndOffset>2539</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çırçır fabrikasında gece vardiyasına giden, üç çocuk babası bir Mardinliydi</Text><BeginOffset>2541</BeginOffset><EndOffset>2616</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Çırçır fabrikasında gece vardiyasına giden, üç çocuk babası bir Mardinliydi</Text><BeginOffset>2541</BeginOffset><EndOffset>2616</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Karısı en arka sırada, kucağında bebeğiyle, tek kelimesini anlamadığı o konuşmaları sonuna kadar dinledi</Text><BeginOffset>2618</BeginOffset><EndOffset>2722</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Contrast" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Karısı en arka sırada, kucağında bebeğiyle, tek kelimesini anlamadığı o konuşmaları sonuna kadar dinledi</Text><BeginOffset>2618</BeginOffset><EndOffset>2722</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir kere olsun o tarafa bakamadım</Text><BeginOffset>2724</BeginOffset><EndOffset>2757</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bir kere olsun o tarafa bakamadım</Text><BeginOffset>2724</BeginOffset><EndOffset>2757</EndOffset></Span></Arg1>
    <Arg2><Span><Text>On altı yıl geçti aradan</Text><BeginOffset>2759</BeginOffset><EndOffset>2783</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="IMPLICIT" inserted="bu sürede">
    <Conn/>
    <Arg1><Span><Text>On altı yıl geçti aradan</Text><BeginOffset>2759</BeginOffset><EndOffset>2783</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ölen adamın ailesine her ay para gittiğini bildiğimden vicdanımı iyi kötü susturuyordum</Text><BeginOffset>2785</BeginOffset><EndOffset>2872</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>bildiğimden</Text><BeginOffset>2828</BeginOffset><EndOffset>2839</EndOffset></Span></Conn>
    <Arg1><Span><Text>vicdanımı iyi kötü susturuyordum</Text><BeginOffset>2840</BeginOffset><EndOffset>2872</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ölen adamın ailesine her ay para gittiğini bildiğimden</Text><BeginOffset>2785</BeginOffset><EndOffset>2839</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ne var ki</Text><BeginOffset>2874</BeginOffset><EndOffset>2883</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ölen adamın ailesine her ay para gittiğini bildiğimden vicdanımı iyi kötü susturuyordum</Text><BeginOffset>2785</BeginOffset><EndOffset>2872</EndOffset></Span></Arg1>
    <Arg2><Span><Text>oğlanı hesaba katmamıştım hiç</Text><BeginOffset>2884</BeginOffset><EndOffset>2913</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Ne var ki oğlanı hesaba katmamıştım hiç</Text><BeginOffset>2874</BeginOffset><EndOffset>2913</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mühendis olacaktı o çocuk, okulu bıraktı</Text><BeginOffset>2915</BeginOffset><EndOffset>2955</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Mühendis olacaktı o çocuk</Text><BeginOffset>2915</BeginOffset><EndOffset>2940</EndOffset></Span></Arg1>
    <Arg2><Span><Text>okulu bıraktı</Text><BeginOffset>2942</BeginOffset><EndOffset>2955</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Mühendis olacaktı o çocuk, okulu bıraktı</Text><BeginOffset>2915</BeginOffset><EndOffset>2955</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Nişanlandı, yüzüğü geri gönderdi</Text><BeginOffset>2957</BeginOffset><EndOffset>2989</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Nişanlandı</Text><BeginOffset>2957</BeginOffset><EndOffset>2967</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yüzüğü geri gönderdi</Text><BeginOffset>2969</BeginOffset><EndOffset>2989</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>Mühendis olacaktı o çocuk, okulu bıraktı. Nişanlandı, yüzüğü geri gönderdi</Text><BeginOffset>2915</BeginOffset><EndOffset>2989</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O geceden sonra bir daha direksiyona oturmadığını, her yere yayan gittiğini söylüyorlardı</Text><BeginOffset>2991</BeginOffset><EndOffset>3080</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>O geceden sonra bir daha direksiyona oturmadığını, her yere yayan gittiğini söylüyorlardı</Text><BeginOffset>2991</BeginOffset><EndOffset>3080</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geçen perşembe, hastanenin bahçesinde tahlil sonuçlarımı beklerken karşılaştık</Text><BeginOffset>3082</BeginOffset><EndOffset>3160</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>beklerken</Text><BeginOffset>3139</BeginOffset><EndOffset>3148</EndOffset></Span></Conn>
    <Arg1><Span><Text>karşılaştık</Text><BeginOffset>3149</BeginOffset><EndOffset>3160</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geçen perşembe, hastanenin bahçesinde tahlil sonuçlarımı beklerken</Text><BeginOffset>3082</BeginOffset><EndOffset>3148</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Geçen perşembe, hastanenin bahçesinde tahlil sonuçlarımı beklerken karşılaştık</Text><BeginOffset>3082</BeginOffset><EndOffset>3160</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Otuz üç yaşında, saçı sakalı ağarmış, elleri titreyen bir adam</Text><BeginOffset>3162</BeginOffset><EndOffset>3224</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Otuz üç yaşında, saçı sakalı ağarmış, elleri titreyen bir adam</Text><BeginOffset>3162</BeginOffset><EndOffset>3224</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Beni görünce koştu, herkesin içinde elimi öptü</Text><BeginOffset>3226</BeginOffset><EndOffset>3272</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>görünce</Text><BeginOffset>3231</BeginOffset><EndOffset>3238</EndOffset></Span></Conn>
    <Arg1><Span><Text>koştu</Text><BeginOffset>3239</BeginOffset><EndOffset>3244</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Beni görünce</Text><BeginOffset>3226</BeginOffset><EndOffset>3238</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>koştu</Text><BeginOffset>3239</BeginOffset><EndOffset>3244</EndOffset></Span></Arg1>
    <Arg2><Span><Text>herkesin içinde elimi öptü</Text><BeginOffset>3246</BeginOffset><EndOffset>3272</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Beni görünce koştu, herkesin içinde elimi öptü</Text><BeginOffset>3226</BeginOffset><EndOffset>3272</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hakkını helal et Cevdet amca," dedi, "ben senin hayatını yedim</Text><BeginOffset>3275</BeginOffset><EndOffset>3337</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause+SpeechAct: Reason+SpeechAct" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Hakkını helal et Cevdet amca," dedi</Text><BeginOffset>3275</BeginOffset><EndOffset>3310</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben senin hayatını yedim</Text><BeginOffset>3313</BeginOffset><EndOffset>3337</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="ALTLEX">
    <Conn><Span><Text>O günden beri</Text><BeginOffset>3340</BeginOffset><EndOffset>3353</EndOffset></Span></Conn>
    <Arg1><Span><Text>Beni görünce koştu, herkesin içinde elimi öptü. "Hakkını helal et Cevdet amca," dedi, "ben senin hayatını yedim</Text><BeginOffset>3226</BeginOffset><EndOffset>3337</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gözüme uyku girmiyor</Text><BeginOffset>3354</BeginOffset><EndOffset>3374</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="üstelik">
    <Conn/>
    <Arg1><Span><Text>O günden beri gözüme uyku girmiyor</Text><BeginOffset>3340</BeginOffset><EndOffset>3374</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Doktorlar zaten bahara çıkmayacağımı söylüyor, dolayısıyla korkacak bir şeyim de kalmadı</Text><BeginOffset>3376</BeginOffset><EndOffset>3464</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>dolayısıyla</Text><BeginOffset>3423</BeginOffset><EndOffset>3434</EndOffset></Span></Conn>
    <Arg1><Span><Text>Doktorlar zaten bahara çıkmayacağımı söylüyor</Text><BeginOffset>3376</BeginOffset><EndOffset>3421</EndOffset></Span></Arg1>
    <Arg2><Span><Text>korkacak bir şeyim de kalmadı</Text><BeginOffset>3435</BeginOffset><EndOffset>3464</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>dolayısıyla korkacak bir şeyim de kalmadı</Text><BeginOffset>3423</BeginOffset><EndOffset>3464</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aynı suçtan iki kere yargılamazlarmış insanı, öyle diyorlar</Text><BeginOffset>3466</BeginOffset><EndOffset>3525</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Aynı suçtan iki kere yargılamazlarmış insanı, öyle diyorlar</Text><BeginOffset>3466</BeginOffset><EndOffset>3525</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yargılasalar bile umurumda değil</Text><BeginOffset>3527</BeginOffset><EndOffset>3559</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Yargılasalar bile</Text><BeginOffset>3527</BeginOffset><EndOffset>3544</EndOffset></Span></Conn>
    <Arg1><Span><Text>umurumda değil</Text><BeginOffset>3545</BeginOffset><EndOffset>3559</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yargılasalar</Text><BeginOffset>3527</BeginOffset><EndOffset>3539</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Yargılasalar bile umurumda değil</Text><BeginOffset>3527</BeginOffset><EndOffset>3559</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sizden istediğim, şu anlattıklarımı temiz bir kâğıda geçirip ona götürmeniz</Text><BeginOffset>3561</BeginOffset><EndOffset>3636</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>geçirip</Text><BeginOffset>3614</BeginOffset><EndOffset>3621</EndOffset></Span></Conn>
    <Arg1><Span><Text>ona götürmeniz</Text><BeginOffset>3622</BeginOffset><EndOffset>3636</EndOffset></Span></Arg1>
    <Arg2><Span><Text>şu anlattıklarımı temiz bir kâğıda geçirip</Text><BeginOffset>3579</BeginOffset><EndOffset>3621</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT">
    <Conn/>
    <Arg1><Span><Text>Sizden istediğim, şu anlattıklarımı temiz bir kâğıda geçirip ona götürmeniz</Text><BeginOffset>3561</BeginOffset><EndOffset>3636</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tapu da zarfın içinde</Text><BeginOffset>3638</BeginOffset><EndOffset>3659</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Tapu da zarfın içinde</Text><BeginOffset>3638</BeginOffset><EndOffset>3659</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kendim gitmeyi denedim, hem de üç kere denedim</Text><BeginOffset>3661</BeginOffset><EndOffset>3707</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Level-of-detail: Arg2-as-detail" type="EXPLICIT">
    <Conn><Span><Text>hem de</Text><BeginOffset>3685</BeginOffset><EndOffset>3691</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kendim gitmeyi denedim</Text><BeginOffset>3661</BeginOffset><EndOffset>3683</EndOffset></Span></Arg1>
    <Arg2><Span><Text>üç kere denedim</Text><BeginOffset>3692</BeginOffset><EndOffset>3707</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ama</Text><BeginOffset>3709</BeginOffset><EndOffset>3712</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kendim gitmeyi denedim, hem de üç kere denedim</Text><BeginOffset>3661</BeginOffset><EndOffset>3707</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kapıyı açınca yine elime sarılacak, biliyorum</Text><BeginOffset>3713</BeginOffset><EndOffset>3758</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>açınca</Text><BeginOffset>3720</BeginOffset><EndOffset>3726</EndOffset></Span></Conn>
    <Arg1><Span><Text>yine elime sarılacak, biliyorum</Text><BeginOffset>3727</BeginOffset><EndOffset>3758</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ama kapıyı açınca</Text><BeginOffset>3709</BeginOffset><EndOffset>3726</EndOffset></Span></Arg2>
  </Relation>
</Document>
