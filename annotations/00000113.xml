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
    <Arg2><Span><Text>Her şey geçen nisanda, köyün çobanlarından Halil Yörükoğlu'nun sürüsünü otlatırken</Text><BeginOffset>465</BeginOffset><EndOffset>547</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Her şey geçen nisanda, köyün çobanlarından Halil Yörükoğlu'nun sürüsünü otlatırken taze bir toprak yığını fark etmesiyle başladı</Text><BeginOffset>465</BeginOffset><EndOffset>593</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çalıların altına gizlenmiş bir jeneratör gören Yörükoğlu, muhtarı arayarak durumu bildirdi</Text><BeginOffset>595</BeginOffset><EndOffset>685</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>arayarak</Text><BeginOffset>661</BeginOffset><EndOffset>669</EndOffset></Span></Conn>
    <Arg1><Span><Text>durumu bildirdi</Text><BeginOffset>670</BeginOffset><EndOffset>685</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çalıların altına gizlenmiş bir jeneratör gören Yörükoğlu, muhtarı arayarak</Text><BeginOffset>595</BeginOffset><EndOffset>669</EndOffset></Span></Arg2>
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
    <Arg2><Span><Text>dört şüpheli, kazıya devam etmek</Text><BeginOffset>761</BeginOffset><EndOffset>793</EndOffset></Span></Arg2>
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
    <Arg2><Span><Text>Zanlıların, internetten satın aldıkları sahte bir haritaya güvenip</Text><BeginOffset>923</BeginOffset><EndOffset>989</EndOffset></Span></Arg2>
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
    <Arg2><Span><Text>Tolunay'ın verdiği bilgiye göre zeytinler taş teknelerde ezildikten</Text><BeginOffset>1532</BeginOffset><EndOffset>1599</EndOffset></Span></Arg2>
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
    <Arg2><Span><Text>Çekirdekler, türleri belirlensin</Text><BeginOffset>2085</BeginOffset><EndOffset>2117</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Çekirdekler, türleri belirlensin diye bir üniversite laboratuvarına gönderildi</Text><BeginOffset>2085</BeginOffset><EndOffset>2163</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Keşif, nüfusu son yirmi yılda 900'den 240'a düşen köyde heyecan yarattı</Text><BeginOffset>2165</BeginOffset><EndOffset>2236</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Keşif, nüfusu son yirmi yılda 900'den 240'a düşen köyde heyecan yarattı</Text><BeginOffset>2165</BeginOffset><EndOffset>2236</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kazıda çoğu kadın 18 köylü çalışıyor</Text><BeginOffset>2238</BeginOffset><EndOffset>2274</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Kazıda çoğu kadın 18 köylü çalışıyor</Text><BeginOffset>2238</BeginOffset><EndOffset>2274</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yıllardır kapalı olan kahvehane, hafta sonları meraklılar gelmeye başlayınca yeniden açıldı</Text><BeginOffset>2276</BeginOffset><EndOffset>2367</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>başlayınca</Text><BeginOffset>2342</BeginOffset><EndOffset>2352</EndOffset></Span></Conn>
    <Arg1><Span><Text>yeniden açıldı</Text><BeginOffset>2353</BeginOffset><EndOffset>2367</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yıllardır kapalı olan kahvehane, hafta sonları meraklılar gelmeye başlayınca</Text><BeginOffset>2276</BeginOffset><EndOffset>2352</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Yıllardır kapalı olan kahvehane, hafta sonları meraklılar gelmeye başlayınca yeniden açıldı</Text><BeginOffset>2276</BeginOffset><EndOffset>2367</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Muhtar Sevim Karaduman, eski okul binasını sergi salonuna dönüştürmek istediklerini anlattı</Text><BeginOffset>2369</BeginOffset><EndOffset>2460</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Muhtar Sevim Karaduman, eski okul binasını sergi salonuna dönüştürmek istediklerini anlattı</Text><BeginOffset>2369</BeginOffset><EndOffset>2460</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Karaduman, "Biz oraya çocukluğumuzdan beri Yağlıtaş deriz ama nedenini kimse bilmezdi. Meğer dedelerimiz bir şey biliyormuş. Buluntular şehirdeki bir depoda bekleyeceğine çıktığı yerde sergilensin" ifadelerini kullandı</Text><BeginOffset>2462</BeginOffset><EndOffset>2680</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>2520</BeginOffset><EndOffset>2523</EndOffset></Span></Conn>
    <Arg1><Span><Text>Karaduman, "Biz oraya çocukluğumuzdan beri Yağlıtaş deriz</Text><BeginOffset>2462</BeginOffset><EndOffset>2519</EndOffset></Span></Arg1>
    <Arg2><Span><Text>nedenini kimse bilmezdi</Text><BeginOffset>2524</BeginOffset><EndOffset>2547</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>Meğer</Text><BeginOffset>2549</BeginOffset><EndOffset>2554</EndOffset></Span></Conn>
    <Arg1><Span><Text>Karaduman, "Biz oraya çocukluğumuzdan beri Yağlıtaş deriz ama nedenini kimse bilmezdi</Text><BeginOffset>2462</BeginOffset><EndOffset>2547</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dedelerimiz bir şey biliyormuş</Text><BeginOffset>2555</BeginOffset><EndOffset>2585</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>dedelerimiz bir şey biliyormuş</Text><BeginOffset>2555</BeginOffset><EndOffset>2585</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Buluntular şehirdeki bir depoda bekleyeceğine çıktığı yerde sergilensin" ifadelerini kullandı</Text><BeginOffset>2587</BeginOffset><EndOffset>2680</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Substitution: Arg1-as-subst" type="EXPLICIT">
    <Conn><Span><Text>bekleyeceğine</Text><BeginOffset>2619</BeginOffset><EndOffset>2632</EndOffset></Span></Conn>
    <Arg1><Span><Text>çıktığı yerde sergilensin" ifadelerini kullandı</Text><BeginOffset>2633</BeginOffset><EndOffset>2680</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Buluntular şehirdeki bir depoda bekleyeceğine</Text><BeginOffset>2587</BeginOffset><EndOffset>2632</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>2713</BeginOffset><EndOffset>2716</EndOffset></Span></Conn>
    <Arg1><Span><Text>Muhtar Sevim Karaduman, eski okul binasını sergi salonuna dönüştürmek istediklerini anlattı. Karaduman, "Biz oraya çocukluğumuzdan beri Yağlıtaş deriz ama nedenini kimse bilmezdi. Meğer dedelerimiz bir şey biliyormuş. Buluntular şehirdeki bir depoda bekleyeceğine çıktığı yerde sergilensin" ifadelerini kullandı</Text><BeginOffset>2369</BeginOffset><EndOffset>2680</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tarlanın sahibi Osman Çelikbaş</Text><BeginOffset>2682</BeginOffset><EndOffset>2712</EndOffset></Span><Span><Text>durumdan pek memnun değil</Text><BeginOffset>2717</BeginOffset><EndOffset>2742</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Tarlanın sahibi Osman Çelikbaş ise durumdan pek memnun değil</Text><BeginOffset>2682</BeginOffset><EndOffset>2742</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Arazisi sit alanı ilan edildiğinden beri ekim yapamıyor</Text><BeginOffset>2744</BeginOffset><EndOffset>2799</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>beri</Text><BeginOffset>2780</BeginOffset><EndOffset>2784</EndOffset></Span></Conn>
    <Arg1><Span><Text>ekim yapamıyor</Text><BeginOffset>2785</BeginOffset><EndOffset>2799</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Arazisi sit alanı ilan edildiğinden</Text><BeginOffset>2744</BeginOffset><EndOffset>2779</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="IMPLICIT" inserted="üstelik">
    <Conn/>
    <Arg1><Span><Text>Arazisi sit alanı ilan edildiğinden beri ekim yapamıyor</Text><BeginOffset>2744</BeginOffset><EndOffset>2799</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çelikbaş, kamulaştırma için üç kez dilekçe vermesine rağmen yanıt alamadığını öne sürdü</Text><BeginOffset>2801</BeginOffset><EndOffset>2888</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>rağmen</Text><BeginOffset>2854</BeginOffset><EndOffset>2860</EndOffset></Span></Conn>
    <Arg1><Span><Text>yanıt alamadığını öne sürdü</Text><BeginOffset>2861</BeginOffset><EndOffset>2888</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çelikbaş, kamulaştırma için üç kez dilekçe vermesine</Text><BeginOffset>2801</BeginOffset><EndOffset>2853</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Çelikbaş, kamulaştırma için üç kez dilekçe vermesine rağmen yanıt alamadığını öne sürdü</Text><BeginOffset>2801</BeginOffset><EndOffset>2888</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çelikbaş, "Tarihe karşı değilim, yalnız benim de bankaya borcum var. Ya parasını ödesinler ya da bana başka bir yer göstersinler" dedi</Text><BeginOffset>2890</BeginOffset><EndOffset>3024</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>yalnız</Text><BeginOffset>2923</BeginOffset><EndOffset>2929</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çelikbaş, "Tarihe karşı değilim</Text><BeginOffset>2890</BeginOffset><EndOffset>2921</EndOffset></Span></Arg1>
    <Arg2><Span><Text>benim de bankaya borcum var</Text><BeginOffset>2930</BeginOffset><EndOffset>2957</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>benim de bankaya borcum var</Text><BeginOffset>2930</BeginOffset><EndOffset>2957</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ya parasını ödesinler ya da bana başka bir yer göstersinler" dedi</Text><BeginOffset>2959</BeginOffset><EndOffset>3024</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Disjunction" type="EXPLICIT">
    <Conn><Span><Text>Ya</Text><BeginOffset>2959</BeginOffset><EndOffset>2961</EndOffset></Span><Span><Text>ya da</Text><BeginOffset>2981</BeginOffset><EndOffset>2986</EndOffset></Span></Conn>
    <Arg1><Span><Text>parasını ödesinler</Text><BeginOffset>2962</BeginOffset><EndOffset>2980</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bana başka bir yer göstersinler" dedi</Text><BeginOffset>2987</BeginOffset><EndOffset>3024</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Contrast" type="IMPLICIT" inserted="öte yandan">
    <Conn/>
    <Arg1><Span><Text>Arazisi sit alanı ilan edildiğinden beri ekim yapamıyor. Çelikbaş, kamulaştırma için üç kez dilekçe vermesine rağmen yanıt alamadığını öne sürdü. Çelikbaş, "Tarihe karşı değilim, yalnız benim de bankaya borcum var. Ya parasını ödesinler ya da bana başka bir yer göstersinler" dedi</Text><BeginOffset>2744</BeginOffset><EndOffset>3024</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İl kültür müdürlüğü yetkilileri, değer tespitinin sürdüğünü ve dosyanın yıl sonuna kadar sonuçlanacağını bildirdi</Text><BeginOffset>3026</BeginOffset><EndOffset>3139</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3086</BeginOffset><EndOffset>3088</EndOffset></Span></Conn>
    <Arg1><Span><Text>İl kültür müdürlüğü yetkilileri, değer tespitinin sürdüğünü</Text><BeginOffset>3026</BeginOffset><EndOffset>3085</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dosyanın yıl sonuna kadar sonuçlanacağını bildirdi</Text><BeginOffset>3089</BeginOffset><EndOffset>3139</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>İl kültür müdürlüğü yetkilileri, değer tespitinin sürdüğünü ve dosyanın yıl sonuna kadar sonuçlanacağını bildirdi</Text><BeginOffset>3026</BeginOffset><EndOffset>3139</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ekibin şimdiki en büyük kaygısı yaklaşan kış</Text><BeginOffset>3141</BeginOffset><EndOffset>3185</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Ekibin şimdiki en büyük kaygısı yaklaşan kış</Text><BeginOffset>3141</BeginOffset><EndOffset>3185</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Küplerin çatlaklarına dolan su donarsa iki bin yıl dayanan kaplar tek bir mevsimde dağılabilir</Text><BeginOffset>3187</BeginOffset><EndOffset>3281</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>donarsa</Text><BeginOffset>3218</BeginOffset><EndOffset>3225</EndOffset></Span></Conn>
    <Arg1><Span><Text>iki bin yıl dayanan kaplar tek bir mevsimde dağılabilir</Text><BeginOffset>3226</BeginOffset><EndOffset>3281</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Küplerin çatlaklarına dolan su donarsa</Text><BeginOffset>3187</BeginOffset><EndOffset>3225</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ancak">
    <Conn/>
    <Arg1><Span><Text>Küplerin çatlaklarına dolan su donarsa iki bin yıl dayanan kaplar tek bir mevsimde dağılabilir</Text><BeginOffset>3187</BeginOffset><EndOffset>3281</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Koruyucu çatı için hazırlanan proje iki aydır onay bekliyor</Text><BeginOffset>3283</BeginOffset><EndOffset>3342</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Koruyucu çatı için hazırlanan proje iki aydır onay bekliyor</Text><BeginOffset>3283</BeginOffset><EndOffset>3342</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çatı kasıma kadar kurulamadığı takdirde kalıntılar özel bir örtüyle kaplanıp yeniden toprakla örtülecek</Text><BeginOffset>3344</BeginOffset><EndOffset>3447</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Negative-condition: Arg2-as-negcond" type="EXPLICIT">
    <Conn><Span><Text>takdirde</Text><BeginOffset>3375</BeginOffset><EndOffset>3383</EndOffset></Span></Conn>
    <Arg1><Span><Text>kalıntılar özel bir örtüyle kaplanıp yeniden toprakla örtülecek</Text><BeginOffset>3384</BeginOffset><EndOffset>3447</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çatı kasıma kadar kurulamadığı</Text><BeginOffset>3344</BeginOffset><EndOffset>3374</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>kaplanıp</Text><BeginOffset>3412</BeginOffset><EndOffset>3420</EndOffset></Span></Conn>
    <Arg1><Span><Text>yeniden toprakla örtülecek</Text><BeginOffset>3421</BeginOffset><EndOffset>3447</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kalıntılar özel bir örtüyle kaplanıp</Text><BeginOffset>3384</BeginOffset><EndOffset>3420</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Çatı kasıma kadar kurulamadığı takdirde kalıntılar özel bir örtüyle kaplanıp yeniden toprakla örtülecek</Text><BeginOffset>3344</BeginOffset><EndOffset>3447</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Alan, o tarihe kadar cumartesi günleri rehber eşliğinde ücretsiz gezilebilecek</Text><BeginOffset>3449</BeginOffset><EndOffset>3527</EndOffset></Span></Arg2>
  </Relation>
</Document>
