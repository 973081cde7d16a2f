<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="news" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>beklenirken</Text><BeginOffset>216</BeginOffset><EndOffset>227</EndOffset></Span></Conn>
    <Arg1><Span><Text>meclis, teklifi altı saat süren tartışmalı bir oturumun sonunda 12'ye karşı 19 oyla kabul etti</Text><BeginOffset>228</BeginOffset><EndOffset>322</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kavaklı Belediye Meclisinin, 140 yıllık Bakırcılar Arastası'ndaki esnafın kent dışındaki yeni sanayi sitesine taşınmasını öngören planı bir kez daha ertelemesi beklenirken</Text><BeginOffset>56</BeginOffset><EndOffset>227</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Kavaklı Belediye Meclisinin, 140 yıllık Bakırcılar Arastası'ndaki esnafın kent dışındaki yeni sanayi sitesine taşınmasını öngören planı bir kez daha ertelemesi beklenirken meclis, teklifi altı saat süren tartışmalı bir oturumun sonunda 12'ye karşı 19 oyla kabul etti</Text><BeginOffset>56</BeginOffset><EndOffset>322</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Plana göre arastadaki 58 dükkân yıl sonuna kadar boşaltılacak ve aslına uygun biçimde onarılacak</Text><BeginOffset>324</BeginOffset><EndOffset>420</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>386</BeginOffset><EndOffset>388</EndOffset></Span></Conn>
    <Arg1><Span><Text>Plana göre arastadaki 58 dükkân yıl sonuna kadar boşaltılacak</Text><BeginOffset>324</BeginOffset><EndOffset>385</EndOffset></Span></Arg1>
    <Arg2><Span><Text>aslına uygun biçimde onarılacak</Text><BeginOffset>389</BeginOffset><EndOffset>420</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Daha sonra</Text><BeginOffset>422</BeginOffset><EndOffset>432</EndOffset></Span></Conn>
    <Arg1><Span><Text>Plana göre arastadaki 58 dükkân yıl sonuna kadar boşaltılacak ve aslına uygun biçimde onarılacak</Text><BeginOffset>324</BeginOffset><EndOffset>420</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dükkânlar açık artırmayla turistik işletmelere kiralanacak</Text><BeginOffset>433</BeginOffset><EndOffset>491</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Daha sonra dükkânlar açık artırmayla turistik işletmelere kiralanacak</Text><BeginOffset>422</BeginOffset><EndOffset>491</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Projenin 180 milyon lirayı bulan maliyetinin yarısını bölge kalkınma ajansı karşılayacak, kalan bölümü için ise kredi kullanılacak</Text><BeginOffset>493</BeginOffset><EndOffset>623</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>601</BeginOffset><EndOffset>604</EndOffset></Span></Conn>
    <Arg1><Span><Text>Projenin 180 milyon lirayı bulan maliyetinin yarısını bölge kalkınma ajansı karşılayacak</Text><BeginOffset>493</BeginOffset><EndOffset>581</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kalan bölümü için</Text><BeginOffset>583</BeginOffset><EndOffset>600</EndOffset></Span><Span><Text>kredi kullanılacak</Text><BeginOffset>605</BeginOffset><EndOffset>623</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Projenin 180 milyon lirayı bulan maliyetinin yarısını bölge kalkınma ajansı karşılayacak, kalan bölümü için ise kredi kullanılacak</Text><BeginOffset>493</BeginOffset><EndOffset>623</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Belediye Başkanı Tahsin Uluçay, oylamadan önce yaptığı konuşmada, çarşının elektrik tesisatının elli yıldır yenilenmediğini ve ahşap çatıların altında her gün onlarca ocak yakıldığını hatırlatarak, "İtfaiye aracı o sokaklara giremiyor</Text><BeginOffset>625</BeginOffset><EndOffset>859</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>749</BeginOffset><EndOffset>751</EndOffset></Span></Conn>
    <Arg1><Span><Text>Belediye Başkanı Tahsin Uluçay, oylamadan önce yaptığı konuşmada, çarşının elektrik tesisatının elli yıldır yenilenmediğini</Text><BeginOffset>625</BeginOffset><EndOffset>748</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ahşap çatıların altında her gün onlarca ocak yakıldığını</Text><BeginOffset>752</BeginOffset><EndOffset>808</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>hatırlatarak</Text><BeginOffset>809</BeginOffset><EndOffset>821</EndOffset></Span></Conn>
    <Arg1><Span><Text>İtfaiye aracı o sokaklara giremiyor. Allah korusun bir kıvılcım çıksa bütün mahalleyi yarım saatte kaybederiz. O gün geldiğinde bugün bana bağıranlar 'Başkan neredeydi' diye soracak. Ben oy kaybetmeyi göze aldım ama bu vebali göze alamam" dedi</Text><BeginOffset>824</BeginOffset><EndOffset>1067</EndOffset></Span></Arg1>
    <Arg2><Span><Text>oylamadan önce yaptığı konuşmada, çarşının elektrik tesisatının elli yıldır yenilenmediğini ve ahşap çatıların altında her gün onlarca ocak yakıldığını hatırlatarak</Text><BeginOffset>657</BeginOffset><EndOffset>821</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>İtfaiye aracı o sokaklara giremiyor</Text><BeginOffset>824</BeginOffset><EndOffset>859</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Allah korusun bir kıvılcım çıksa bütün mahalleyi yarım saatte kaybederiz</Text><BeginOffset>861</BeginOffset><EndOffset>933</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>çıksa</Text><BeginOffset>888</BeginOffset><EndOffset>893</EndOffset></Span></Conn>
    <Arg1><Span><Text>bütün mahalleyi yarım saatte kaybederiz</Text><BeginOffset>894</BeginOffset><EndOffset>933</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Allah korusun bir kıvılcım çıksa</Text><BeginOffset>861</BeginOffset><EndOffset>893</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Allah korusun bir kıvılcım çıksa bütün mahalleyi yarım saatte kaybederiz</Text><BeginOffset>861</BeginOffset><EndOffset>933</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O gün geldiğinde bugün bana bağıranlar 'Başkan neredeydi' diye soracak</Text><BeginOffset>935</BeginOffset><EndOffset>1005</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>geldiğinde</Text><BeginOffset>941</BeginOffset><EndOffset>951</EndOffset></Span></Conn>
    <Arg1><Span><Text>bugün bana bağıranlar 'Başkan neredeydi' diye soracak</Text><BeginOffset>952</BeginOffset><EndOffset>1005</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O gün geldiğinde</Text><BeginOffset>935</BeginOffset><EndOffset>951</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>O gün geldiğinde bugün bana bağıranlar 'Başkan neredeydi' diye soracak</Text><BeginOffset>935</BeginOffset><EndOffset>1005</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben oy kaybetmeyi göze aldım ama bu vebali göze alamam" dedi</Text><BeginOffset>1007</BeginOffset><EndOffset>1067</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ama</Text><BeginOffset>1036</BeginOffset><EndOffset>1039</EndOffset></Span></Conn>
    <Arg1><Span><Text>Ben oy kaybetmeyi göze aldım</Text><BeginOffset>1007</BeginOffset><EndOffset>1035</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu vebali göze alamam</Text><BeginOffset>1040</BeginOffset><EndOffset>1061</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Ben oy kaybetmeyi göze aldım ama bu vebali göze alamam" dedi</Text><BeginOffset>1007</BeginOffset><EndOffset>1067</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Uluçay, kimseyi sokağa atmadıklarını, tersine her ustaya eskisinin üç katı büyüklüğünde bir atölye verdiklerini savundu</Text><BeginOffset>1069</BeginOffset><EndOffset>1188</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Substitution: Arg2-as-subst" type="EXPLICIT">
    <Conn><Span><Text>tersine</Text><BeginOffset>1107</BeginOffset><EndOffset>1114</EndOffset></Span></Conn>
    <Arg1><Span><Text>Uluçay, kimseyi sokağa atmadıklarını</Text><BeginOffset>1069</BeginOffset><EndOffset>1105</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her ustaya eskisinin üç katı büyüklüğünde bir atölye verdiklerini</Text><BeginOffset>1115</BeginOffset><EndOffset>1180</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>1258</BeginOffset><EndOffset>1260</EndOffset></Span></Conn>
    <Arg1><Span><Text>kimseyi sokağa atmadıklarını, tersine her ustaya eskisinin üç katı büyüklüğünde bir atölye verdiklerini</Text><BeginOffset>1077</BeginOffset><EndOffset>1180</EndOffset></Span></Arg1>
    <Arg2><Span><Text>taşınan esnaftan iki yıl boyunca kira</Text><BeginOffset>1220</BeginOffset><EndOffset>1257</EndOffset></Span><Span><Text>alınmayacak</Text><BeginOffset>1261</BeginOffset><EndOffset>1272</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>1320</BeginOffset><EndOffset>1323</EndOffset></Span></Conn>
    <Arg1><Span><Text>Belediye Başkanı Tahsin Uluçay, oylamadan önce yaptığı konuşmada, çarşının elektrik tesisatının elli yıldır yenilenmediğini ve ahşap çatıların altında her gün onlarca ocak yakıldığını hatırlatarak, "İtfaiye aracı o sokaklara giremiyor. Allah korusun bir kıvılcım çıksa bütün mahalleyi yarım saatte kaybederiz. O gün geldiğinde bugün bana bağıranlar 'Başkan neredeydi' diye soracak. Ben oy kaybetmeyi göze aldım ama bu vebali göze alamam" dedi. Uluçay, kimseyi sokağa atmadıklarını, tersine her ustaya eskisinin üç katı büyüklüğünde bir atölye verdiklerini savundu. Başkanın verdiği bilgiye göre taşınan esnaftan iki yıl boyunca kira da alınmayacak</Text><BeginOffset>625</BeginOffset><EndOffset>1272</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Muhalefet grubu adına söz alan Nesrin Balaban</Text><BeginOffset>1274</BeginOffset><EndOffset>1319</EndOffset></Span><Span><Text>yangın tehlikesinin bahane olarak kullanıldığını öne sürdü</Text><BeginOffset>1324</BeginOffset><EndOffset>1382</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause+Belief: Reason+Belief" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Muhalefet grubu adına söz alan Nesrin Balaban ise yangın tehlikesinin bahane olarak kullanıldığını öne sürdü</Text><BeginOffset>1274</BeginOffset><EndOffset>1382</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onarımın dükkânlar boşaltılmadan bölüm bölüm yapılabileceğini kaydeden Balaban, "Madem derdiniz güvenlik, iş bittikten sonra ustaları neden geri getirmiyorsunuz</Text><BeginOffset>1384</BeginOffset><EndOffset>1544</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>boşaltılmadan</Text><BeginOffset>1403</BeginOffset><EndOffset>1416</EndOffset></Span></Conn>
    <Arg1><Span><Text>bölüm bölüm yapılabileceğini kaydeden Balaban</Text><BeginOffset>1417</BeginOffset><EndOffset>1462</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dükkânlar boşaltılmadan</Text><BeginOffset>1393</BeginOffset><EndOffset>1416</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Condition+SpeechAct" type="EXPLICIT">
    <Conn><Span><Text>Madem</Text><BeginOffset>1465</BeginOffset><EndOffset>1470</EndOffset></Span></Conn>
    <Arg1><Span><Text>iş bittikten sonra ustaları neden geri getirmiyorsunuz</Text><BeginOffset>1490</BeginOffset><EndOffset>1544</EndOffset></Span></Arg1>
    <Arg2><Span><Text>derdiniz güvenlik</Text><BeginOffset>1471</BeginOffset><EndOffset>1488</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>sonra</Text><BeginOffset>1503</BeginOffset><EndOffset>1508</EndOffset></Span></Conn>
    <Arg1><Span><Text>ustaları neden geri getirmiyorsunuz</Text><BeginOffset>1509</BeginOffset><EndOffset>1544</EndOffset></Span></Arg1>
    <Arg2><Span><Text>iş bittikten</Text><BeginOffset>1490</BeginOffset><EndOffset>1502</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="IMPLICIT" inserted="hem">
    <Conn/>
    <Arg1><Span><Text>Madem derdiniz güvenlik, iş bittikten sonra ustaları neden geri getirmiyorsunuz</Text><BeginOffset>1465</BeginOffset><EndOffset>1544</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İçinde bakırcı olmayan bir bakırcılar çarşısını görmek için kim kalkıp buraya gelir</Text><BeginOffset>1546</BeginOffset><EndOffset>1629</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1601</BeginOffset><EndOffset>1605</EndOffset></Span></Conn>
    <Arg1><Span><Text>kim kalkıp buraya gelir</Text><BeginOffset>1606</BeginOffset><EndOffset>1629</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İçinde bakırcı olmayan bir bakırcılar çarşısını görmek</Text><BeginOffset>1546</BeginOffset><EndOffset>1600</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>kalkıp</Text><BeginOffset>1610</BeginOffset><EndOffset>1616</EndOffset></Span></Conn>
    <Arg1><Span><Text>buraya gelir</Text><BeginOffset>1617</BeginOffset><EndOffset>1629</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kalkıp</Text><BeginOffset>1610</BeginOffset><EndOffset>1616</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Level-of-detail: Arg1-as-detail" type="IMPLICIT" inserted="kısacası">
    <Conn/>
    <Arg1><Span><Text>İçinde bakırcı olmayan bir bakırcılar çarşısını görmek için kim kalkıp buraya gelir</Text><BeginOffset>1546</BeginOffset><EndOffset>1629</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Siz sadece binaları boşaltıyor değilsiniz, bu kentin hafızasını da siliyorsunuz" diye konuştu</Text><BeginOffset>1631</BeginOffset><EndOffset>1724</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>sadece</Text><BeginOffset>1635</BeginOffset><EndOffset>1641</EndOffset></Span><Span><Text>değilsiniz</Text><BeginOffset>1662</BeginOffset><EndOffset>1672</EndOffset></Span></Conn>
    <Arg1><Span><Text>Siz</Text><BeginOffset>1631</BeginOffset><EndOffset>1634</EndOffset></Span><Span><Text>binaları boşaltıyor</Text><BeginOffset>1642</BeginOffset><EndOffset>1661</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bu kentin hafızasını da siliyorsunuz" diye konuştu</Text><BeginOffset>1674</BeginOffset><EndOffset>1724</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="ardından">
    <Conn/>
    <Arg1><Span><Text>Siz sadece binaları boşaltıyor değilsiniz, bu kentin hafızasını da siliyorsunuz" diye konuştu</Text><BeginOffset>1631</BeginOffset><EndOffset>1724</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Balaban'ın, ihaleye girecek şirketlerin şimdiden belli olduğunu ima etmesi üzerine salonda gerginlik çıktı</Text><BeginOffset>1726</BeginOffset><EndOffset>1832</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>üzerine</Text><BeginOffset>1801</BeginOffset><EndOffset>1808</EndOffset></Span></Conn>
    <Arg1><Span><Text>salonda gerginlik çıktı</Text><BeginOffset>1809</BeginOffset><EndOffset>1832</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Balaban'ın, ihaleye girecek şirketlerin şimdiden belli olduğunu ima etmesi</Text><BeginOffset>1726</BeginOffset><EndOffset>1800</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="öyle ki">
    <Conn/>
    <Arg1><Span><Text>salonda gerginlik çıktı</Text><BeginOffset>1809</BeginOffset><EndOffset>1832</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Birbirinin üzerine yürüyen iki üyeyi zabıta görevlileri ayırdı</Text><BeginOffset>1834</BeginOffset><EndOffset>1896</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Birbirinin üzerine yürüyen iki üyeyi zabıta görevlileri ayırdı</Text><BeginOffset>1834</BeginOffset><EndOffset>1896</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Muhalefet üyeleri sonuç açıklanır açıklanmaz salonu terk etti</Text><BeginOffset>1898</BeginOffset><EndOffset>1959</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>açıklanır açıklanmaz</Text><BeginOffset>1922</BeginOffset><EndOffset>1942</EndOffset></Span></Conn>
    <Arg1><Span><Text>salonu terk etti</Text><BeginOffset>1943</BeginOffset><EndOffset>1959</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sonuç açıklanır açıklanmaz</Text><BeginOffset>1916</BeginOffset><EndOffset>1942</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>sırada</Text><BeginOffset>1976</BeginOffset><EndOffset>1982</EndOffset></Span></Conn>
    <Arg1><Span><Text>arasta esnafı da belediye binasının önünde eylem yaptı</Text><BeginOffset>1983</BeginOffset><EndOffset>2037</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Oturum sürdüğü</Text><BeginOffset>1961</BeginOffset><EndOffset>1975</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>1997</BeginOffset><EndOffset>1999</EndOffset></Span></Conn>
    <Arg1><Span><Text>Muhalefet üyeleri sonuç açıklanır açıklanmaz salonu terk etti</Text><BeginOffset>1898</BeginOffset><EndOffset>1959</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Oturum sürdüğü sırada arasta esnafı</Text><BeginOffset>1961</BeginOffset><EndOffset>1996</EndOffset></Span><Span><Text>belediye binasının önünde eylem yaptı</Text><BeginOffset>2000</BeginOffset><EndOffset>2037</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Oturum sürdüğü sırada arasta esnafı da belediye binasının önünde eylem yaptı</Text><BeginOffset>1961</BeginOffset><EndOffset>2037</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Örslerini kaldırıma dizen ustalar, iki saat boyunca hep birlikte çekiç vurarak kararı protesto etti</Text><BeginOffset>2039</BeginOffset><EndOffset>2138</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>vurarak</Text><BeginOffset>2110</BeginOffset><EndOffset>2117</EndOffset></Span></Conn>
    <Arg1><Span><Text>kararı protesto etti</Text><BeginOffset>2118</BeginOffset><EndOffset>2138</EndOffset></Span></Arg1>
    <Arg2><Span><Text>iki saat boyunca hep birlikte çekiç vurarak</Text><BeginOffset>2074</BeginOffset><EndOffset>2117</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>Örslerini kaldırıma dizen ustalar, iki saat boyunca hep birlikte çekiç vurarak kararı protesto etti</Text><BeginOffset>2039</BeginOffset><EndOffset>2138</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Gürültü o kadar yükseldi ki meclis salonunun pencereleri kapatıldı</Text><BeginOffset>2140</BeginOffset><EndOffset>2206</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>ki</Text><BeginOffset>2165</BeginOffset><EndOffset>2167</EndOffset></Span></Conn>
    <Arg1><Span><Text>Gürültü o kadar yükseldi</Text><BeginOffset>2140</BeginOffset><EndOffset>2164</EndOffset></Span></Arg1>
    <Arg2><Span><Text>meclis salonunun pencereleri kapatıldı</Text><BeginOffset>2168</BeginOffset><EndOffset>2206</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Gürültü o kadar yükseldi ki meclis salonunun pencereleri kapatıldı</Text><BeginOffset>2140</BeginOffset><EndOffset>2206</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çarşının en yaşlı ustası 79 yaşındaki Abdurrahman Kalaycıoğlu, dükkâna dokuz yaşında çırak olarak girdiğini ifade ederek, şunları söyledi</Text><BeginOffset>2208</BeginOffset><EndOffset>2345</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ederek</Text><BeginOffset>2322</BeginOffset><EndOffset>2328</EndOffset></Span></Conn>
    <Arg1><Span><Text>şunları söyledi</Text><BeginOffset>2330</BeginOffset><EndOffset>2345</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dükkâna dokuz yaşında çırak olarak girdiğini ifade ederek</Text><BeginOffset>2271</BeginOffset><EndOffset>2328</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Çarşının en yaşlı ustası 79 yaşındaki Abdurrahman Kalaycıoğlu, dükkâna dokuz yaşında çırak olarak girdiğini ifade ederek, şunları söyledi</Text><BeginOffset>2208</BeginOffset><EndOffset>2345</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bizim müşterimiz yoldan geçen adamdır</Text><BeginOffset>2348</BeginOffset><EndOffset>2385</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Bizim müşterimiz yoldan geçen adamdır</Text><BeginOffset>2348</BeginOffset><EndOffset>2385</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sesi duyar, başını uzatır, bir cezve alır</Text><BeginOffset>2387</BeginOffset><EndOffset>2428</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Sesi duyar</Text><BeginOffset>2387</BeginOffset><EndOffset>2397</EndOffset></Span></Arg1>
    <Arg2><Span><Text>başını uzatır</Text><BeginOffset>2399</BeginOffset><EndOffset>2412</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>başını uzatır</Text><BeginOffset>2399</BeginOffset><EndOffset>2412</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir cezve alır</Text><BeginOffset>2414</BeginOffset><EndOffset>2428</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Bizim müşterimiz yoldan geçen adamdır. Sesi duyar, başını uzatır, bir cezve alır</Text><BeginOffset>2348</BeginOffset><EndOffset>2428</EndOffset></Span></Arg1>
    <Arg2><Span><Text>On dört kilometre öteye cezve almaya kim gelecek</Text><BeginOffset>2430</BeginOffset><EndOffset>2478</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Hem</Text><BeginOffset>2480</BeginOffset><EndOffset>2483</EndOffset></Span></Conn>
    <Arg1><Span><Text>On dört kilometre öteye cezve almaya kim gelecek</Text><BeginOffset>2430</BeginOffset><EndOffset>2478</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ben bu yaştan sonra iki otobüs değiştiremem</Text><BeginOffset>2484</BeginOffset><EndOffset>2527</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Hem ben bu yaştan sonra iki otobüs değiştiremem</Text><BeginOffset>2480</BeginOffset><EndOffset>2527</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Oraya gitmektense takımlarımı müzeye veririm</Text><BeginOffset>2529</BeginOffset><EndOffset>2573</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Substitution: Arg1-as-subst" type="EXPLICIT">
    <Conn><Span><Text>gitmektense</Text><BeginOffset>2535</BeginOffset><EndOffset>2546</EndOffset></Span></Conn>
    <Arg1><Span><Text>takımlarımı müzeye veririm</Text><BeginOffset>2547</BeginOffset><EndOffset>2573</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Oraya gitmektense</Text><BeginOffset>2529</BeginOffset><EndOffset>2546</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Oraya gitmektense takımlarımı müzeye veririm</Text><BeginOffset>2529</BeginOffset><EndOffset>2573</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eskiden bu sokakta iki yüz kişi çalışırdı</Text><BeginOffset>2575</BeginOffset><EndOffset>2616</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Temporal: Asynchronous: Precedence; Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>Şimdi</Text><BeginOffset>2618</BeginOffset><EndOffset>2623</EndOffset></Span></Conn>
    <Arg1><Span><Text>Eskiden bu sokakta iki yüz kişi çalışırdı</Text><BeginOffset>2575</BeginOffset><EndOffset>2616</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kırk kişi kaldık</Text><BeginOffset>2624</BeginOffset><EndOffset>2640</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause+Belief: Result+Belief" type="IMPLICIT" inserted="yani">
    <Conn/>
    <Arg1><Span><Text>Şimdi kırk kişi kaldık</Text><BeginOffset>2618</BeginOffset><EndOffset>2640</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biraz sabretseler zaten kendiliğimizden biteceğiz</Text><BeginOffset>2642</BeginOffset><EndOffset>2691</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>sabretseler</Text><BeginOffset>2648</BeginOffset><EndOffset>2659</EndOffset></Span></Conn>
    <Arg1><Span><Text>zaten kendiliğimizden biteceğiz</Text><BeginOffset>2660</BeginOffset><EndOffset>2691</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biraz sabretseler</Text><BeginOffset>2642</BeginOffset><EndOffset>2659</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ancak">
    <Conn/>
    <Arg1><Span><Text>Çarşının en yaşlı ustası 79 yaşındaki Abdurrahman Kalaycıoğlu, dükkâna dokuz yaşında çırak olarak girdiğini ifade ederek, şunları söyledi:
"Bizim müşterimiz yoldan geçen adamdır. Sesi duyar, başını uzatır, bir cezve alır. On dört kilometre öteye cezve almaya kim gelecek? Hem ben bu yaştan sonra iki otobüs değiştiremem. Oraya gitmektense takımlarımı müzeye veririm. Eskiden bu sokakta iki yüz kişi çalışırdı. Şimdi kırk kişi kaldık. Biraz sabretseler zaten kendiliğimizden biteceğiz</Text><BeginOffset>2208</BeginOffset><EndOffset>2691</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çarşıda herkes aynı görüşte değil</Text><BeginOffset>2694</BeginOffset><EndOffset>2727</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Çarşıda herkes aynı görüşte değil</Text><BeginOffset>2694</BeginOffset><EndOffset>2727</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Lokantalara endüstriyel mutfak malzemesi üreten genç kuşaktan bazı esnaf, kamyon yanaşabilen bir atölyeye geçmekten memnun</Text><BeginOffset>2729</BeginOffset><EndOffset>2851</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Lokantalara endüstriyel mutfak malzemesi üreten genç kuşaktan bazı esnaf, kamyon yanaşabilen bir atölyeye geçmekten memnun</Text><BeginOffset>2729</BeginOffset><EndOffset>2851</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunlardan Serkan Avcıl, on iki metrekarelik dükkâna pres makinesi sığmadığı için büyük siparişleri geri çevirdiğini anlattı</Text><BeginOffset>2853</BeginOffset><EndOffset>2976</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>2929</BeginOffset><EndOffset>2933</EndOffset></Span></Conn>
    <Arg1><Span><Text>büyük siparişleri geri çevirdiğini anlattı</Text><BeginOffset>2934</BeginOffset><EndOffset>2976</EndOffset></Span></Arg1>
    <Arg2><Span><Text>on iki metrekarelik dükkâna pres makinesi sığmadığı</Text><BeginOffset>2877</BeginOffset><EndOffset>2928</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="IMPLICIT">
    <Conn/>
    <Arg1><Span><Text>Lokantalara endüstriyel mutfak malzemesi üreten genç kuşaktan bazı esnaf, kamyon yanaşabilen bir atölyeye geçmekten memnun. Bunlardan Serkan Avcıl, on iki metrekarelik dükkâna pres makinesi sığmadığı için büyük siparişleri geri çevirdiğini anlattı</Text><BeginOffset>2729</BeginOffset><EndOffset>2976</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Arastanın bitişiğindeki sokaklarda oturanlar da yıllardır dumandan ve asit kokusundan yakınıyor</Text><BeginOffset>2978</BeginOffset><EndOffset>3073</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>Arastanın bitişiğindeki sokaklarda oturanlar da yıllardır dumandan ve asit kokusundan yakınıyor</Text><BeginOffset>2978</BeginOffset><EndOffset>3073</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mahalle muhtarlığı geçen yıl bu konuda 600 imza toplamıştı</Text><BeginOffset>3075</BeginOffset><EndOffset>3133</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Mahalle muhtarlığı geçen yıl bu konuda 600 imza toplamıştı</Text><BeginOffset>3075</BeginOffset><EndOffset>3133</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kararın yürürlüğe girebilmesi için koruma bölge kurulunun onayı gerekiyor</Text><BeginOffset>3135</BeginOffset><EndOffset>3208</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>3165</BeginOffset><EndOffset>3169</EndOffset></Span></Conn>
    <Arg1><Span><Text>koruma bölge kurulunun onayı gerekiyor</Text><BeginOffset>3170</BeginOffset><EndOffset>3208</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kararın yürürlüğe girebilmesi</Text><BeginOffset>3135</BeginOffset><EndOffset>3164</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ancak">
    <Conn/>
    <Arg1><Span><Text>Kararın yürürlüğe girebilmesi için koruma bölge kurulunun onayı gerekiyor</Text><BeginOffset>3135</BeginOffset><EndOffset>3208</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mimarlar odasının il temsilciliği, kurul onay verse dahi idare mahkemesine başvuracağını ve yürütmenin durdurulmasını isteyeceğini açıkladı</Text><BeginOffset>3210</BeginOffset><EndOffset>3349</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>verse dahi</Text><BeginOffset>3256</BeginOffset><EndOffset>3266</EndOffset></Span></Conn>
    <Arg1><Span><Text>idare mahkemesine başvuracağını ve yürütmenin durdurulmasını isteyeceğini</Text><BeginOffset>3267</BeginOffset><EndOffset>3340</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kurul onay verse</Text><BeginOffset>3245</BeginOffset><EndOffset>3261</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3299</BeginOffset><EndOffset>3301</EndOffset></Span></Conn>
    <Arg1><Span><Text>idare mahkemesine başvuracağını</Text><BeginOffset>3267</BeginOffset><EndOffset>3298</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yürütmenin durdurulmasını isteyeceğini</Text><BeginOffset>3302</BeginOffset><EndOffset>3340</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>Mimarlar odasının il temsilciliği, kurul onay verse dahi idare mahkemesine başvuracağını ve yürütmenin durdurulmasını isteyeceğini açıkladı</Text><BeginOffset>3210</BeginOffset><EndOffset>3349</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Temsilcilik, ateşle çalışan birkaç atölyenin taşınmasını, el işçiliği yapanların yerinde kalmasını öngören bir ara çözüm öneriyor</Text><BeginOffset>3351</BeginOffset><EndOffset>3480</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Temsilcilik, ateşle çalışan birkaç atölyenin taşınmasını, el işçiliği yapanların yerinde kalmasını öngören bir ara çözüm öneriyor</Text><BeginOffset>3351</BeginOffset><EndOffset>3480</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aynı çarşı için on iki yıl önce hazırlanan bir başka proje, mülk sahiplerinin açtığı dava sonucunda iptal edilmişti</Text><BeginOffset>3482</BeginOffset><EndOffset>3597</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Aynı çarşı için on iki yıl önce hazırlanan bir başka proje, mülk sahiplerinin açtığı dava sonucunda iptal edilmişti</Text><BeginOffset>3482</BeginOffset><EndOffset>3597</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kurulun dosyayı mart ayındaki toplantısında ele alması bekleniyor</Text><BeginOffset>3599</BeginOffset><EndOffset>3664</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Kurulun dosyayı mart ayındaki toplantısında ele alması bekleniyor</Text><BeginOffset>3599</BeginOffset><EndOffset>3664</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Büyük çarşı yangınının ardından 1880'lerde kesme taştan yeniden inşa edilen arasta, bölgede özgün işlevini koruyan son örneklerden biri olarak biliniyor</Text><BeginOffset>3666</BeginOffset><EndOffset>3818</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="news" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Büyük çarşı yangınının ardından 1880'lerde kesme taştan yeniden inşa edilen arasta, bölgede özgün işlevini koruyan son örneklerden biri olarak biliniyor</Text><BeginOffset>3666</BeginOffset><EndOffset>3818</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Belediyenin verilerine göre çarşıyı geçen yıl 90 bin yerli ve yabancı turist ziyaret etti</Text><BeginOffset>3820</BeginOffset><EndOffset>3909</EndOffset></Span></Arg2>
  </Relation>
</Document>
