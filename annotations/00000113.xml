<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="news" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Sarıyazı'ya bağlı Gökçeören köyünde definecilerin açtığı bir çukur, arkeologları Roma döneminden kalma büyük bir zeytinyağı işliğine götürdü</Text><BeginOffset>61</BeginOffset><EndOffset>201</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dört aydır süren kurtarma kazısında üç pres yatağı ile toprağa gömülü 38 küp gün yüzüne çıkarıldı</Text><BeginOffset>203</BeginOffset><EndOffset>300</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Dört aydır süren kurtarma kazısında üç pres yatağı ile toprağa gömülü 38 küp gün yüzüne çıkarıldı</Text><BeginOffset>203</BeginOffset><EndOffset>300</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Uzmanlar, yapının bölgede bugüne kadar bulunan en iyi korunmuş üretim tesisi olduğunu belirtiyor</Text><BeginOffset>302</BeginOffset><EndOffset>398</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ancak</Text><BeginOffset>400</BeginOffset><EndOffset>405</EndOffset></Span></Conn>
    <Arg1><Span><Text>Uzmanlar, yapının bölgede bugüne kadar bulunan en iyi korunmuş üretim tesisi olduğunu belirtiyor</Text><BeginOffset>302</BeginOffset><EndOffset>398</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ödenek ay sonunda biteceği için kazının geleceği belirsiz</Text><BeginOffset>406</BeginOffset><EndOffset>463</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>433</BeginOffset><EndOffset>437</EndOffset></Span></Conn>
    <Arg1><Span><Text>kazının geleceği belirsiz</Text><BeginOffset>438</BeginOffset><EndOffset>463</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ödenek ay sonunda biteceği</Text><BeginOffset>406</BeginOffset><EndOffset>432</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>ödenek ay sonunda biteceği için kazının geleceği belirsiz</Text><BeginOffset>406</BeginOffset><EndOffset>463</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her şey geçen nisanda, köyün çobanlarından Halil Yörükoğlu'nun sürüsünü otlatırken taze bir toprak yığını fark etmesiyle başladı</Text><BeginOffset>465</BeginOffset><EndOffset>593</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>otlatırken</Text><BeginOffset>537</BeginOffset><EndOffset>547</EndOffset></Span></Conn>
    <Arg1><Span><Text>taze bir toprak yığını fark etmesiyle başladı</Text><BeginOffset>548</BeginOffset><EndOffset>593</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sürüsünü otlatırken</Text><BeginOffset>528</BeginOffset><EndOffset>547</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Her şey geçen nisanda, köyün çobanlarından Halil Yörükoğlu'nun sürüsünü otlatırken taze bir toprak yığını fark etmesiyle başladı</Text><BeginOffset>465</BeginOffset><EndOffset>593</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çalıların altına gizlenmiş bir jeneratör gören Yörükoğlu, muhtarı arayarak durumu bildirdi</Text><BeginOffset>595</BeginOffset><EndOffset>685</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>arayarak</Text><BeginOffset>661</BeginOffset><EndOffset>669</EndOffset></Span></Conn>
    <Arg1><Span><Text>durumu bildirdi</Text><BeginOffset>670</BeginOffset><EndOffset>685</EndOffset></Span></Arg1>
    <Arg2><Span><Text>muhtarı arayarak</Text><BeginOffset>653</BeginOffset><EndOffset>669</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Çalıların altına gizlenmiş bir jeneratör gören Yörükoğlu, muhtarı arayarak durumu bildirdi</Text><BeginOffset>595</BeginOffset><EndOffset>685</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Jandarma bölgeye fotokapan yerleştirdi ve beklemeye başladı</Text><BeginOffset>687</BeginOffset><EndOffset>746</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>726</BeginOffset><EndOffset>728</EndOffset></Span></Conn>
    <Arg1><Span><Text>Jandarma bölgeye fotokapan yerleştirdi</Text><BeginOffset>687</BeginOffset><EndOffset>725</EndOffset></Span></Arg1>
    <Arg2><Span><Text>beklemeye başladı</Text><BeginOffset>729</BeginOffset><EndOffset>746</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Üç gün sonra</Text><BeginOffset>748</BeginOffset><EndOffset>760</EndOffset></Span></Conn>
    <Arg1><Span><Text>Jandarma bölgeye fotokapan yerleştirdi ve beklemeye başladı</Text><BeginOffset>687</BeginOffset><EndOffset>746</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dört şüpheli, kazıya devam etmek üzere geldikleri tarlada suçüstü yakalandı</Text><BeginOffset>761</BeginOffset><EndOffset>836</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>üzere</Text><BeginOffset>794</BeginOffset><EndOffset>799</EndOffset></Span></Conn>
    <Arg1><Span><Text>geldikleri tarlada suçüstü yakalandı</Text><BeginOffset>800</BeginOffset><EndOffset>836</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kazıya devam etmek</Text><BeginOffset>775</BeginOffset><EndOffset>793</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="ardından">
    <Conn/>
    <Arg1><Span><Text>dört şüpheli, kazıya devam etmek üzere geldikleri tarlada suçüstü yakalandı</Text><BeginOffset>761</BeginOffset><EndOffset>836</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şüphelilerden ikisi tutuklanırken diğerleri adli kontrol şartıyla serbest bırakıldı</Text><BeginOffset>838</BeginOffset><EndOffset>921</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>tutuklanırken</Text><BeginOffset>858</BeginOffset><EndOffset>871</EndOffset></Span></Conn>
    <Arg1><Span><Text>diğerleri adli kontrol şartıyla serbest bırakıldı</Text><BeginOffset>872</BeginOffset><EndOffset>921</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şüphelilerden ikisi tutuklanırken</Text><BeginOffset>838</BeginOffset><EndOffset>871</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Şüphelilerden ikisi tutuklanırken diğerleri adli kontrol şartıyla serbest bırakıldı</Text><BeginOffset>838</BeginOffset><EndOffset>921</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Zanlıların, internetten satın aldıkları sahte bir haritaya güvenip altın aradıkları öğrenildi</Text><BeginOffset>923</BeginOffset><EndOffset>1016</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>güvenip</Text><BeginOffset>982</BeginOffset><EndOffset>989</EndOffset></Span></Conn>
    <Arg1><Span><Text>altın aradıkları öğrenildi</Text><BeginOffset>990</BeginOffset><EndOffset>1016</EndOffset></Span></Arg1>
    <Arg2><Span><Text>internetten satın aldıkları sahte bir haritaya güvenip</Text><BeginOffset>935</BeginOffset><EndOffset>989</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Zanlıların, internetten satın aldıkları sahte bir haritaya güvenip altın aradıkları öğrenildi</Text><BeginOffset>923</BeginOffset><EndOffset>1016</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hasarı belirlemek için çukura inen müze uzmanları, kesitte oluklu bir taş blokla karşılaştı</Text><BeginOffset>1018</BeginOffset><EndOffset>1109</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1036</BeginOffset><EndOffset>1040</EndOffset></Span></Conn>
    <Arg1><Span><Text>çukura inen müze uzmanları, kesitte oluklu bir taş blokla karşılaştı</Text><BeginOffset>1041</BeginOffset><EndOffset>1109</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hasarı belirlemek</Text><BeginOffset>1018</BeginOffset><EndOffset>1035</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bunun üzerine</Text><BeginOffset>1111</BeginOffset><EndOffset>1124</EndOffset></Span></Conn>
    <Arg1><Span><Text>çukura inen müze uzmanları, kesitte oluklu bir taş blokla karşılaştı</Text><BeginOffset>1041</BeginOffset><EndOffset>1109</EndOffset></Span></Arg1>
    <Arg2><Span><Text>alan koruma altına alındı ve mayıs ayında kazıya başlandı</Text><BeginOffset>1125</BeginOffset><EndOffset>1182</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1151</BeginOffset><EndOffset>1153</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bunun üzerine alan koruma altına alındı</Text><BeginOffset>1111</BeginOffset><EndOffset>1150</EndOffset></Span></Arg1>
    <Arg2><Span><Text>mayıs ayında kazıya başlandı</Text><BeginOffset>1154</BeginOffset><EndOffset>1182</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>mayıs ayında kazıya başlandı</Text><BeginOffset>1154</BeginOffset><EndOffset>1182</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çalışmaları yürüten arkeolog Nesrin Tolunay, başlangıçta küçük bir çiftlik evi beklediklerini söyledi</Text><BeginOffset>1184</BeginOffset><EndOffset>1285</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ancak">
    <Conn/>
    <Arg1><Span><Text>Çalışmaları yürüten arkeolog Nesrin Tolunay, başlangıçta küçük bir çiftlik evi beklediklerini söyledi</Text><BeginOffset>1184</BeginOffset><EndOffset>1285</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tolunay, "Kazdıkça duvarlar uzadı</Text><BeginOffset>1287</BeginOffset><EndOffset>1320</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>Kazdıkça</Text><BeginOffset>1297</BeginOffset><EndOffset>1305</EndOffset></Span></Conn>
    <Arg1><Span><Text>duvarlar uzadı</Text><BeginOffset>1306</BeginOffset><EndOffset>1320</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tolunay, "Kazdıkça</Text><BeginOffset>1287</BeginOffset><EndOffset>1305</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="öyle ki">
    <Conn/>
    <Arg1><Span><Text>Tolunay, "Kazdıkça duvarlar uzadı</Text><BeginOffset>1287</BeginOffset><EndOffset>1320</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şu anda altı yüz metrekaredeyiz ve hâlâ yapının sonunu bulamadık</Text><BeginOffset>1322</BeginOffset><EndOffset>1386</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1354</BeginOffset><EndOffset>1356</EndOffset></Span></Conn>
    <Arg1><Span><Text>Şu anda altı yüz metrekaredeyiz</Text><BeginOffset>1322</BeginOffset><EndOffset>1353</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hâlâ yapının sonunu bulamadık</Text><BeginOffset>1357</BeginOffset><EndOffset>1386</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Şu anda altı yüz metrekaredeyiz ve hâlâ yapının sonunu bulamadık</Text><BeginOffset>1322</BeginOffset><EndOffset>1386</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Burası bir ailenin ihtiyacı için kurulmuş olamaz, çünkü yalnızca bu küpler yirmi ton yağ alıyor</Text><BeginOffset>1388</BeginOffset><EndOffset>1483</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause+Belief: Reason+Belief" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>1438</BeginOffset><EndOffset>1443</EndOffset></Span></Conn>
    <Arg1><Span><Text>Burası bir ailenin ihtiyacı için kurulmuş olamaz</Text><BeginOffset>1388</BeginOffset><EndOffset>1436</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yalnızca bu küpler yirmi ton yağ alıyor</Text><BeginOffset>1444</BeginOffset><EndOffset>1483</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Level-of-detail: Arg1-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Yani</Text><BeginOffset>1485</BeginOffset><EndOffset>1489</EndOffset></Span></Conn>
    <Arg1><Span><Text>Burası bir ailenin ihtiyacı için kurulmuş olamaz, çünkü yalnızca bu küpler yirmi ton yağ alıyor</Text><BeginOffset>1388</BeginOffset><EndOffset>1483</EndOffset></Span></Arg1>
    <Arg2><Span><Text>karşımızda düpedüz bir fabrika var" dedi</Text><BeginOffset>1490</BeginOffset><EndOffset>1530</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>karşımızda düpedüz bir fabrika var" dedi</Text><BeginOffset>1490</BeginOffset><EndOffset>1530</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tolunay'ın verdiği bilgiye göre zeytinler taş teknelerde ezildikten sonra sepetlere doldurulup preslerin altına diziliyordu</Text><BeginOffset>1532</BeginOffset><EndOffset>1655</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>sonra</Text><BeginOffset>1600</BeginOffset><EndOffset>1605</EndOffset></Span></Conn>
    <Arg1><Span><Text>sepetlere doldurulup preslerin altına diziliyordu</Text><BeginOffset>1606</BeginOffset><EndOffset>1655</EndOffset></Span></Arg1>
    <Arg2><Span><Text>taş teknelerde ezildikten</Text><BeginOffset>1574</BeginOffset><EndOffset>1599</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>doldurulup</Text><BeginOffset>1616</BeginOffset><EndOffset>1626</EndOffset></Span></Conn>
    <Arg1><Span><Text>preslerin altına diziliyordu</Text><BeginOffset>1627</BeginOffset><EndOffset>1655</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sepetlere doldurulup</Text><BeginOffset>1606</BeginOffset><EndOffset>1626</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="ardından">
    <Conn/>
    <Arg1><Span><Text>Tolunay'ın verdiği bilgiye göre zeytinler taş teknelerde ezildikten sonra sepetlere doldurulup preslerin altına diziliyordu</Text><BeginOffset>1532</BeginOffset><EndOffset>1655</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Akan sıvı birbirine bağlı üç havuzdan geçiyor, böylelikle yağ acı sudan ayrılıyordu</Text><BeginOffset>1657</BeginOffset><EndOffset>1740</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>böylelikle</Text><BeginOffset>1704</BeginOffset><EndOffset>1714</EndOffset></Span></Conn>
    <Arg1><Span><Text>Akan sıvı birbirine bağlı üç havuzdan geçiyor</Text><BeginOffset>1657</BeginOffset><EndOffset>1702</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yağ acı sudan ayrılıyordu</Text><BeginOffset>1715</BeginOffset><EndOffset>1740</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Akan sıvı birbirine bağlı üç havuzdan geçiyor, böylelikle yağ acı sudan ayrılıyordu</Text><BeginOffset>1657</BeginOffset><EndOffset>1740</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tesisin bir heyelan sonucu aniden terk edildiği sanılıyor</Text><BeginOffset>1742</BeginOffset><EndOffset>1799</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause+Belief: Reason+Belief" type="EXPLICIT">
    <Conn><Span><Text>Nitekim</Text><BeginOffset>1801</BeginOffset><EndOffset>1808</EndOffset></Span></Conn>
    <Arg1><Span><Text>Tesisin bir heyelan sonucu aniden terk edildiği sanılıyor</Text><BeginOffset>1742</BeginOffset><EndOffset>1799</EndOffset></Span></Arg1>
    <Arg2><Span><Text>teknelerden birinde, işlenmeyi bekleyen zeytinlerin çekirdekleri olduğu gibi duruyor</Text><BeginOffset>1809</BeginOffset><EndOffset>1893</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>1911</BeginOffset><EndOffset>1913</EndOffset></Span></Conn>
    <Arg1><Span><Text>teknelerden birinde, işlenmeyi bekleyen zeytinlerin çekirdekleri olduğu gibi duruyor</Text><BeginOffset>1809</BeginOffset><EndOffset>1893</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kapının yanında</Text><BeginOffset>1895</BeginOffset><EndOffset>1910</EndOffset></Span><Span><Text>bir çift sandaletin çivileri bulundu</Text><BeginOffset>1914</BeginOffset><EndOffset>1950</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Similarity" type="EXPLICIT">
    <Conn><Span><Text>Sanki</Text><BeginOffset>1962</BeginOffset><EndOffset>1967</EndOffset></Span></Conn>
    <Arg1><Span><Text>teknelerden birinde, işlenmeyi bekleyen zeytinlerin çekirdekleri olduğu gibi duruyor. Kapının yanında da bir çift sandaletin çivileri bulundu</Text><BeginOffset>1809</BeginOffset><EndOffset>1950</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tolunay</Text><BeginOffset>1952</BeginOffset><EndOffset>1959</EndOffset></Span><Span><Text>işçiler yemeğe çıkmış, birazdan dönecekler</Text><BeginOffset>1968</BeginOffset><EndOffset>2010</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Tolunay, "Sanki işçiler yemeğe çıkmış, birazdan dönecekler</Text><BeginOffset>1952</BeginOffset><EndOffset>2010</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Meslekte yirmi beşinci yılım, böylesini ilk kez görüyorum" diye konuştu</Text><BeginOffset>2012</BeginOffset><EndOffset>2083</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Meslekte yirmi beşinci yılım</Text><BeginOffset>2012</BeginOffset><EndOffset>2040</EndOffset></Span></Arg1>
    <Arg2><Span><Text>böylesini ilk kez görüyorum" diye konuştu</Text><BeginOffset>2042</BeginOffset><EndOffset>2083</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Meslekte yirmi beşinci yılım, böylesini ilk kez görüyorum" diye konuştu</Text><BeginOffset>2012</BeginOffset><EndOffset>2083</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çekirdekler, türleri belirlensin diye bir üniversite laboratuvarına gönderildi</Text><BeginOffset>2085</BeginOffset><EndOffset>2163</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>diye</Text><BeginOffset>2118</BeginOffset><EndOffset>2122</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir üniversite laboratuvarına gönderildi</Text><BeginOffset>2123</BeginOffset><EndOffset>2163</EndOffset></Span></Arg1>
    <Arg2><Span><Text>türleri belirlensin</Text><BeginOffset>2098</BeginOffset><EndOffset>2117</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Çekirdekler, türleri belirlensin diye bir üniversite laboratuvarına gönderildi</Text><BeginOffset>2085</BeginOffset><EndOffset>2163</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İşlikte üretilen yağın deniz yoluyla uzak pazarlara gönderildiği düşünülüyor</Text><BeginOffset>2165</BeginOffset><EndOffset>2241</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause+Belief: Reason+Belief" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>İşlikte üretilen yağın deniz yoluyla uzak pazarlara gönderildiği düşünülüyor</Text><BeginOffset>2165</BeginOffset><EndOffset>2241</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Depo bölümünde ele geçen testilerin kulplarında yunus biçiminde bir damga yer alıyor. Aynı damgaya, yıllar önce kıyının kırk mil açığında bulunan bir batıkta da rastlanmıştı</Text><BeginOffset>2243</BeginOffset><EndOffset>2416</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>2401</BeginOffset><EndOffset>2403</EndOffset></Span></Conn>
    <Arg1><Span><Text>Depo bölümünde ele geçen testilerin kulplarında yunus biçiminde bir damga yer alıyor</Text><BeginOffset>2243</BeginOffset><EndOffset>2327</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aynı damgaya, yıllar önce kıyının kırk mil açığında bulunan bir batıkta</Text><BeginOffset>2329</BeginOffset><EndOffset>2400</EndOffset></Span><Span><Text>rastlanmıştı</Text><BeginOffset>2404</BeginOffset><EndOffset>2416</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Aynı damgaya, yıllar önce kıyının kırk mil açığında bulunan bir batıkta da rastlanmıştı</Text><BeginOffset>2329</BeginOffset><EndOffset>2416</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geminin yükünü nereden aldığı o tarihten beri bilinmiyordu</Text><BeginOffset>2418</BeginOffset><EndOffset>2476</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu nedenle">
    <Conn/>
    <Arg1><Span><Text>Depo bölümünde ele geçen testilerin kulplarında yunus biçiminde bir damga yer alıyor. Aynı damgaya, yıllar önce kıyının kırk mil açığında bulunan bir batıkta da rastlanmıştı. Geminin yükünü nereden aldığı o tarihten beri bilinmiyordu</Text><BeginOffset>2243</BeginOffset><EndOffset>2476</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İki buluntu grubunun kili önümüzdeki aylarda karşılaştırılacak</Text><BeginOffset>2478</BeginOffset><EndOffset>2540</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>İki buluntu grubunun kili önümüzdeki aylarda karşılaştırılacak</Text><BeginOffset>2478</BeginOffset><EndOffset>2540</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Keşif, nüfusu son yirmi yılda 900'den 240'a düşen köyde heyecan yarattı</Text><BeginOffset>2542</BeginOffset><EndOffset>2613</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Keşif, nüfusu son yirmi yılda 900'den 240'a düşen köyde heyecan yarattı</Text><BeginOffset>2542</BeginOffset><EndOffset>2613</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kazıda çoğu kadın 18 köylü çalışıyor</Text><BeginOffset>2615</BeginOffset><EndOffset>2651</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Kazıda çoğu kadın 18 köylü çalışıyor</Text><BeginOffset>2615</BeginOffset><EndOffset>2651</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yıllardır kapalı olan kahvehane, hafta sonları meraklılar gelmeye başlayınca yeniden açıldı</Text><BeginOffset>2653</BeginOffset><EndOffset>2744</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>başlayınca</Text><BeginOffset>2719</BeginOffset><EndOffset>2729</EndOffset></Span></Conn>
    <Arg1><Span><Text>yeniden açıldı</Text><BeginOffset>2730</BeginOffset><EndOffset>2744</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hafta sonları meraklılar gelmeye başlayınca</Text><BeginOffset>2686</BeginOffset><EndOffset>2729</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Yıllardır kapalı olan kahvehane, hafta sonları meraklılar gelmeye başlayınca yeniden açıldı</Text><BeginOffset>2653</BeginOffset><EndOffset>2744</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Muhtar Sevim Karaduman, eski okul binasını sergi salonuna dönüştürmek istediklerini anlattı</Text><BeginOffset>2746</BeginOffset><EndOffset>2837</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Muhtar Sevim Karaduman, eski okul binasını sergi salonuna dönüştürmek istediklerini anlattı</Text><BeginOffset>2746</BeginOffset><EndOffset>2837</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Karaduman, "Biz oraya çocukluğumuzdan beri Yağlıtaş deriz ama nedenini kimse bilmezdi. Meğer dedelerimiz bir şey biliyormuş. Buluntular şehirdeki bir depoda bekleyeceğine çıktığı yerde sergilensin" ifadelerini kullandı</Text><BeginOffset>2839</BeginOffset><EndOffset>3057</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>2897</BeginOffset><EndOffset>2900</EndOffset></Span></Conn>
    <Arg1><Span><Text>Karaduman, "Biz oraya çocukluğumuzdan beri Yağlıtaş deriz</Text><BeginOffset>2839</BeginOffset><EndOffset>2896</EndOffset></Span></Arg1>
    <Arg2><Span><Text>nedenini kimse bilmezdi</Text><BeginOffset>2901</BeginOffset><EndOffset>2924</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>Meğer</Text><BeginOffset>2926</BeginOffset><EndOffset>2931</EndOffset></Span></Conn>
    <Arg1><Span><Text>Karaduman, "Biz oraya çocukluğumuzdan beri Yağlıtaş deriz ama nedenini kimse bilmezdi</Text><BeginOffset>2839</BeginOffset><EndOffset>2924</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dedelerimiz bir şey biliyormuş</Text><BeginOffset>2932</BeginOffset><EndOffset>2962</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>dedelerimiz bir şey biliyormuş</Text><BeginOffset>2932</BeginOffset><EndOffset>2962</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Buluntular şehirdeki bir depoda bekleyeceğine çıktığı yerde sergilensin" ifadelerini kullandı</Text><BeginOffset>2964</BeginOffset><EndOffset>3057</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Substitution: Arg1-as-subst" type="EXPLICIT">
    <Conn><Span><Text>bekleyeceğine</Text><BeginOffset>2996</BeginOffset><EndOffset>3009</EndOffset></Span></Conn>
    <Arg1><Span><Text>çıktığı yerde sergilensin" ifadelerini kullandı</Text><BeginOffset>3010</BeginOffset><EndOffset>3057</EndOffset></Span></Arg1>
    <Arg2><Span><Text>şehirdeki bir depoda bekleyeceğine</Text><BeginOffset>2975</BeginOffset><EndOffset>3009</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>3090</BeginOffset><EndOffset>3093</EndOffset></Span></Conn>
    <Arg1><Span><Text>Muhtar Sevim Karaduman, eski okul binasını sergi salonuna dönüştürmek istediklerini anlattı. Karaduman, "Biz oraya çocukluğumuzdan beri Yağlıtaş deriz ama nedenini kimse bilmezdi. Meğer dedelerimiz bir şey biliyormuş. Buluntular şehirdeki bir depoda bekleyeceğine çıktığı yerde sergilensin" ifadelerini kullandı</Text><BeginOffset>2746</BeginOffset><EndOffset>3057</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tarlanın sahibi Osman Çelikbaş</Text><BeginOffset>3059</BeginOffset><EndOffset>3089</EndOffset></Span><Span><Text>durumdan pek memnun değil</Text><BeginOffset>3094</BeginOffset><EndOffset>3119</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Tarlanın sahibi Osman Çelikbaş ise durumdan pek memnun değil</Text><BeginOffset>3059</BeginOffset><EndOffset>3119</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Arazisi sit alanı ilan edildiğinden beri ekim yapamıyor</Text><BeginOffset>3121</BeginOffset><EndOffset>3176</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>beri</Text><BeginOffset>3157</BeginOffset><EndOffset>3161</EndOffset></Span></Conn>
    <Arg1><Span><Text>ekim yapamıyor</Text><BeginOffset>3162</BeginOffset><EndOffset>3176</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Arazisi sit alanı ilan edildiğinden</Text><BeginOffset>3121</BeginOffset><EndOffset>3156</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="IMPLICIT" inserted="üstelik">
    <Conn/>
    <Arg1><Span><Text>Arazisi sit alanı ilan edildiğinden beri ekim yapamıyor</Text><BeginOffset>3121</BeginOffset><EndOffset>3176</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çelikbaş, kamulaştırma için üç kez dilekçe vermesine rağmen yanıt alamadığını öne sürdü</Text><BeginOffset>3178</BeginOffset><EndOffset>3265</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>rağmen</Text><BeginOffset>3231</BeginOffset><EndOffset>3237</EndOffset></Span></Conn>
    <Arg1><Span><Text>yanıt alamadığını öne sürdü</Text><BeginOffset>3238</BeginOffset><EndOffset>3265</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kamulaştırma için üç kez dilekçe vermesine</Text><BeginOffset>3188</BeginOffset><EndOffset>3230</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Çelikbaş, kamulaştırma için üç kez dilekçe vermesine rağmen yanıt alamadığını öne sürdü</Text><BeginOffset>3178</BeginOffset><EndOffset>3265</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çelikbaş, "Tarihe karşı değilim, yalnız benim de bankaya borcum var. Ya parasını ödesinler ya da bana başka bir yer göstersinler" dedi</Text><BeginOffset>3267</BeginOffset><EndOffset>3401</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>yalnız</Text><BeginOffset>3300</BeginOffset><EndOffset>3306</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çelikbaş, "Tarihe karşı değilim</Text><BeginOffset>3267</BeginOffset><EndOffset>3298</EndOffset></Span></Arg1>
    <Arg2><Span><Text>benim de bankaya borcum var</Text><BeginOffset>3307</BeginOffset><EndOffset>3334</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>benim de bankaya borcum var</Text><BeginOffset>3307</BeginOffset><EndOffset>3334</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ya parasını ödesinler ya da bana başka bir yer göstersinler" dedi</Text><BeginOffset>3336</BeginOffset><EndOffset>3401</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Disjunction" type="EXPLICIT">
    <Conn><Span><Text>Ya</Text><BeginOffset>3336</BeginOffset><EndOffset>3338</EndOffset></Span><Span><Text>ya da</Text><BeginOffset>3358</BeginOffset><EndOffset>3363</EndOffset></Span></Conn>
    <Arg1><Span><Text>parasını ödesinler</Text><BeginOffset>3339</BeginOffset><EndOffset>3357</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bana başka bir yer göstersinler</Text><BeginOffset>3364</BeginOffset><EndOffset>3395</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Contrast" type="IMPLICIT" inserted="öte yandan">
    <Conn/>
    <Arg1><Span><Text>Arazisi sit alanı ilan edildiğinden beri ekim yapamıyor. Çelikbaş, kamulaştırma için üç kez dilekçe vermesine rağmen yanıt alamadığını öne sürdü. Çelikbaş, "Tarihe karşı değilim, yalnız benim de bankaya borcum var. Ya parasını ödesinler ya da bana başka bir yer göstersinler" dedi</Text><BeginOffset>3121</BeginOffset><EndOffset>3401</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İl kültür müdürlüğü yetkilileri, değer tespitinin sürdüğünü ve dosyanın yıl sonuna kadar sonuçlanacağını bildirdi</Text><BeginOffset>3403</BeginOffset><EndOffset>3516</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3463</BeginOffset><EndOffset>3465</EndOffset></Span></Conn>
    <Arg1><Span><Text>değer tespitinin sürdüğünü</Text><BeginOffset>3436</BeginOffset><EndOffset>3462</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dosyanın yıl sonuna kadar sonuçlanacağını</Text><BeginOffset>3466</BeginOffset><EndOffset>3507</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>İl kültür müdürlüğü yetkilileri, değer tespitinin sürdüğünü ve dosyanın yıl sonuna kadar sonuçlanacağını bildirdi</Text><BeginOffset>3403</BeginOffset><EndOffset>3516</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ekibin şimdiki en büyük kaygısı yaklaşan kış</Text><BeginOffset>3518</BeginOffset><EndOffset>3562</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Ekibin şimdiki en büyük kaygısı yaklaşan kış</Text><BeginOffset>3518</BeginOffset><EndOffset>3562</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Küplerin çatlaklarına dolan su donarsa iki bin yıl dayanan kaplar tek bir mevsimde dağılabilir</Text><BeginOffset>3564</BeginOffset><EndOffset>3658</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>donarsa</Text><BeginOffset>3595</BeginOffset><EndOffset>3602</EndOffset></Span></Conn>
    <Arg1><Span><Text>iki bin yıl dayanan kaplar tek bir mevsimde dağılabilir</Text><BeginOffset>3603</BeginOffset><EndOffset>3658</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Küplerin çatlaklarına dolan su donarsa</Text><BeginOffset>3564</BeginOffset><EndOffset>3602</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ancak">
    <Conn/>
    <Arg1><Span><Text>Küplerin çatlaklarına dolan su donarsa iki bin yıl dayanan kaplar tek bir mevsimde dağılabilir</Text><BeginOffset>3564</BeginOffset><EndOffset>3658</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Koruyucu çatı için hazırlanan proje iki aydır onay bekliyor</Text><BeginOffset>3660</BeginOffset><EndOffset>3719</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Koruyucu çatı için hazırlanan proje iki aydır onay bekliyor</Text><BeginOffset>3660</BeginOffset><EndOffset>3719</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çatı kasıma kadar kurulamadığı takdirde kalıntılar özel bir örtüyle kaplanıp yeniden toprakla örtülecek</Text><BeginOffset>3721</BeginOffset><EndOffset>3824</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Negative-condition: Arg2-as-negcond" type="EXPLICIT">
    <Conn><Span><Text>takdirde</Text><BeginOffset>3752</BeginOffset><EndOffset>3760</EndOffset></Span></Conn>
    <Arg1><Span><Text>kalıntılar özel bir örtüyle kaplanıp yeniden toprakla örtülecek</Text><BeginOffset>3761</BeginOffset><EndOffset>3824</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çatı kasıma kadar kurulamadığı</Text><BeginOffset>3721</BeginOffset><EndOffset>3751</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>kaplanıp</Text><BeginOffset>3789</BeginOffset><EndOffset>3797</EndOffset></Span></Conn>
    <Arg1><Span><Text>yeniden toprakla örtülecek</Text><BeginOffset>3798</BeginOffset><EndOffset>3824</EndOffset></Span></Arg1>
    <Arg2><Span><Text>özel bir örtüyle kaplanıp</Text><BeginOffset>3772</BeginOffset><EndOffset>3797</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Çatı kasıma kadar kurulamadığı takdirde kalıntılar özel bir örtüyle kaplanıp yeniden toprakla örtülecek</Text><BeginOffset>3721</BeginOffset><EndOffset>3824</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Alan, o tarihe kadar cumartesi günleri rehber eşliğinde ücretsiz gezilebilecek</Text><BeginOffset>3826</BeginOffset><EndOffset>3904</EndOffset></Span></Arg2>
  </Relation>
</Document>
