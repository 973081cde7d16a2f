<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="magazine" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Oysa</Text><BeginOffset>93</BeginOffset><EndOffset>97</EndOffset></Span></Conn>
    <Arg1><Span><Text>Haritaya bakanlar Erzincan'la Kemaliye arasını kısa bir yol sanır</Text><BeginOffset>26</BeginOffset><EndOffset>91</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Fırat'ın Karasu kolunu izleyen dar asfalt, her virajda insanın hesabını biraz daha bozar</Text><BeginOffset>98</BeginOffset><EndOffset>186</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="örneğin">
    <Conn/>
    <Arg1><Span><Text>Oysa Fırat'ın Karasu kolunu izleyen dar asfalt, her virajda insanın hesabını biraz daha bozar</Text><BeginOffset>93</BeginOffset><EndOffset>186</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz öğle yemeğine yetişmek niyetiyle yola çıkmıştık; ilçenin ilk damlarını gördüğümüzde ikindi okunuyordu</Text><BeginOffset>188</BeginOffset><EndOffset>293</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Biz öğle yemeğine yetişmek niyetiyle yola çıkmıştık</Text><BeginOffset>188</BeginOffset><EndOffset>239</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ilçenin ilk damlarını gördüğümüzde ikindi okunuyordu</Text><BeginOffset>241</BeginOffset><EndOffset>293</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>gördüğümüzde</Text><BeginOffset>263</BeginOffset><EndOffset>275</EndOffset></Span></Conn>
    <Arg1><Span><Text>ikindi okunuyordu</Text><BeginOffset>276</BeginOffset><EndOffset>293</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ilçenin ilk damlarını gördüğümüzde</Text><BeginOffset>241</BeginOffset><EndOffset>275</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>gerçi</Text><BeginOffset>326</BeginOffset><EndOffset>331</EndOffset></Span></Conn>
    <Arg1><Span><Text>Biz öğle yemeğine yetişmek niyetiyle yola çıkmıştık; ilçenin ilk damlarını gördüğümüzde ikindi okunuyordu</Text><BeginOffset>188</BeginOffset><EndOffset>293</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kabahatin tamamı yolda değildi</Text><BeginOffset>295</BeginOffset><EndOffset>325</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Kabahatin tamamı yolda değildi gerçi</Text><BeginOffset>295</BeginOffset><EndOffset>331</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yeşil suyun iki duvar arasına sıkıştığı her dönemeçte arabayı durdurmuş, birbirinin aynı yüzlerce fotoğraf çekmiştik</Text><BeginOffset>333</BeginOffset><EndOffset>449</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Yeşil suyun iki duvar arasına sıkıştığı her dönemeçte arabayı durdurmuş</Text><BeginOffset>333</BeginOffset><EndOffset>404</EndOffset></Span></Arg1>
    <Arg2><Span><Text>birbirinin aynı yüzlerce fotoğraf çekmiştik</Text><BeginOffset>406</BeginOffset><EndOffset>449</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Yeşil suyun iki duvar arasına sıkıştığı her dönemeçte arabayı durdurmuş, birbirinin aynı yüzlerce fotoğraf çekmiştik</Text><BeginOffset>333</BeginOffset><EndOffset>449</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eski adıyla Eğin, nehirden dağa doğru basamak basamak yükselen bir dut ve ceviz bahçesi</Text><BeginOffset>451</BeginOffset><EndOffset>538</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Eski adıyla Eğin, nehirden dağa doğru basamak basamak yükselen bir dut ve ceviz bahçesi</Text><BeginOffset>451</BeginOffset><EndOffset>538</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Düz arazi yok denecek kadar az olduğundan evler yana doğru genişleyememiş, yukarı doğru büyümüş</Text><BeginOffset>540</BeginOffset><EndOffset>635</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>olduğundan</Text><BeginOffset>571</BeginOffset><EndOffset>581</EndOffset></Span></Conn>
    <Arg1><Span><Text>evler yana doğru genişleyememiş, yukarı doğru büyümüş</Text><BeginOffset>582</BeginOffset><EndOffset>635</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Düz arazi yok denecek kadar az olduğundan</Text><BeginOffset>540</BeginOffset><EndOffset>581</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>evler yana doğru genişleyememiş</Text><BeginOffset>582</BeginOffset><EndOffset>613</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yukarı doğru büyümüş</Text><BeginOffset>615</BeginOffset><EndOffset>635</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>evler yana doğru genişleyememiş, yukarı doğru büyümüş</Text><BeginOffset>582</BeginOffset><EndOffset>635</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Alt katlar taştan örülmüş, üst katlar ise çam tahtasıyla kaplanmış</Text><BeginOffset>637</BeginOffset><EndOffset>703</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>675</BeginOffset><EndOffset>678</EndOffset></Span></Conn>
    <Arg1><Span><Text>Alt katlar taştan örülmüş</Text><BeginOffset>637</BeginOffset><EndOffset>662</EndOffset></Span></Arg1>
    <Arg2><Span><Text>üst katlar</Text><BeginOffset>664</BeginOffset><EndOffset>674</EndOffset></Span><Span><Text>çam tahtasıyla kaplanmış</Text><BeginOffset>679</BeginOffset><EndOffset>703</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Alt katlar taştan örülmüş, üst katlar ise çam tahtasıyla kaplanmış</Text><BeginOffset>637</BeginOffset><EndOffset>703</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yamaca yaslanan dört katlı bir konağın her katından ayrı bir sokağa ya da bahçeye çıkılabiliyor</Text><BeginOffset>705</BeginOffset><EndOffset>800</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Instantiation: Arg2-as-instance" type="EXPLICIT">
    <Conn><Span><Text>Nitekim</Text><BeginOffset>802</BeginOffset><EndOffset>809</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yamaca yaslanan dört katlı bir konağın her katından ayrı bir sokağa ya da bahçeye çıkılabiliyor</Text><BeginOffset>705</BeginOffset><EndOffset>800</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kaldığımız pansiyona akşam çatı katından girdik, sabah ahır kapısından çıktık</Text><BeginOffset>810</BeginOffset><EndOffset>887</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Contrast" type="IMPLICIT" inserted="ise">
    <Conn/>
    <Arg1><Span><Text>Nitekim kaldığımız pansiyona akşam çatı katından girdik</Text><BeginOffset>802</BeginOffset><EndOffset>857</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sabah ahır kapısından çıktık</Text><BeginOffset>859</BeginOffset><EndOffset>887</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Nitekim kaldığımız pansiyona akşam çatı katından girdik, sabah ahır kapısından çıktık</Text><BeginOffset>802</BeginOffset><EndOffset>887</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kasabanın içinden geçen buz gibi kaynak suyunun sesi bütün odalara doluyor</Text><BeginOffset>889</BeginOffset><EndOffset>963</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="öyle ki">
    <Conn/>
    <Arg1><Span><Text>Kasabanın içinden geçen buz gibi kaynak suyunun sesi bütün odalara doluyor</Text><BeginOffset>889</BeginOffset><EndOffset>963</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk gece yağmur yağıyor sanıp iki kez pencereye koştuğumuzu itiraf edelim</Text><BeginOffset>965</BeginOffset><EndOffset>1038</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>sanıp</Text><BeginOffset>989</BeginOffset><EndOffset>994</EndOffset></Span></Conn>
    <Arg1><Span><Text>iki kez pencereye koştuğumuzu itiraf edelim</Text><BeginOffset>995</BeginOffset><EndOffset>1038</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlk gece yağmur yağıyor sanıp</Text><BeginOffset>965</BeginOffset><EndOffset>994</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>İlk gece yağmur yağıyor sanıp iki kez pencereye koştuğumuzu itiraf edelim</Text><BeginOffset>965</BeginOffset><EndOffset>1038</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sokaklarda gezerken gözünüz ister istemez kapılara takılıyor</Text><BeginOffset>1040</BeginOffset><EndOffset>1100</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>gezerken</Text><BeginOffset>1051</BeginOffset><EndOffset>1059</EndOffset></Span></Conn>
    <Arg1><Span><Text>gözünüz ister istemez kapılara takılıyor</Text><BeginOffset>1060</BeginOffset><EndOffset>1100</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sokaklarda gezerken</Text><BeginOffset>1040</BeginOffset><EndOffset>1059</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>gözünüz ister istemez kapılara takılıyor</Text><BeginOffset>1060</BeginOffset><EndOffset>1100</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çoğunda, dövme demirden yapılmış iki ayrı tokmak asılı</Text><BeginOffset>1102</BeginOffset><EndOffset>1156</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Çoğunda, dövme demirden yapılmış iki ayrı tokmak asılı</Text><BeginOffset>1102</BeginOffset><EndOffset>1156</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Anlatıldığına göre kalın sesli olanı erkekler, ince sesli olanı kadınlar çalarmış</Text><BeginOffset>1158</BeginOffset><EndOffset>1239</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>Böylece</Text><BeginOffset>1241</BeginOffset><EndOffset>1248</EndOffset></Span></Conn>
    <Arg1><Span><Text>Anlatıldığına göre kalın sesli olanı erkekler, ince sesli olanı kadınlar çalarmış</Text><BeginOffset>1158</BeginOffset><EndOffset>1239</EndOffset></Span></Arg1>
    <Arg2><Span><Text>içeridekiler kapıyı açmadan kimin geldiğini kestirirmiş</Text><BeginOffset>1249</BeginOffset><EndOffset>1304</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>açmadan</Text><BeginOffset>1269</BeginOffset><EndOffset>1276</EndOffset></Span></Conn>
    <Arg1><Span><Text>kimin geldiğini kestirirmiş</Text><BeginOffset>1277</BeginOffset><EndOffset>1304</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Böylece içeridekiler kapıyı açmadan</Text><BeginOffset>1241</BeginOffset><EndOffset>1276</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Anlatıldığına göre kalın sesli olanı erkekler, ince sesli olanı kadınlar çalarmış. Böylece içeridekiler kapıyı açmadan kimin geldiğini kestirirmiş</Text><BeginOffset>1158</BeginOffset><EndOffset>1304</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çarşıdaki küçük dükkânında bu tokmakları hâlâ elde döven bir usta, motiflerin de birer haber taşıdığını söylüyor</Text><BeginOffset>1306</BeginOffset><EndOffset>1418</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Instantiation: Arg2-as-instance" type="EXPLICIT">
    <Conn><Span><Text>Mesela</Text><BeginOffset>1420</BeginOffset><EndOffset>1426</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çarşıdaki küçük dükkânında bu tokmakları hâlâ elde döven bir usta, motiflerin de birer haber taşıdığını söylüyor</Text><BeginOffset>1306</BeginOffset><EndOffset>1418</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kuş figürü, o evden birinin gurbette olduğunu gösterirmiş</Text><BeginOffset>1427</BeginOffset><EndOffset>1484</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Mesela kuş figürü, o evden birinin gurbette olduğunu gösterirmiş</Text><BeginOffset>1420</BeginOffset><EndOffset>1484</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunu öğrendikten sonra aynı sokaklardan bir daha geçtik</Text><BeginOffset>1486</BeginOffset><EndOffset>1541</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>sonra</Text><BeginOffset>1503</BeginOffset><EndOffset>1508</EndOffset></Span></Conn>
    <Arg1><Span><Text>aynı sokaklardan bir daha geçtik</Text><BeginOffset>1509</BeginOffset><EndOffset>1541</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunu öğrendikten</Text><BeginOffset>1486</BeginOffset><EndOffset>1502</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Bunu öğrendikten sonra aynı sokaklardan bir daha geçtik</Text><BeginOffset>1486</BeginOffset><EndOffset>1541</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kuşsuz kapı bulmakta zorlandık</Text><BeginOffset>1543</BeginOffset><EndOffset>1573</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Level-of-detail: Arg1-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Gerçekten de</Text><BeginOffset>1575</BeginOffset><EndOffset>1587</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kuşsuz kapı bulmakta zorlandık</Text><BeginOffset>1543</BeginOffset><EndOffset>1573</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gurbet, buranın asıl geçim kaynağı olmuş</Text><BeginOffset>1588</BeginOffset><EndOffset>1628</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Gerçekten de gurbet, buranın asıl geçim kaynağı olmuş</Text><BeginOffset>1575</BeginOffset><EndOffset>1628</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Toprak kimseyi doyurmadığı için erkekler kuşaklar boyunca İstanbul'a gidip kasaplık ve kömürcülük yapmış</Text><BeginOffset>1630</BeginOffset><EndOffset>1734</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1657</BeginOffset><EndOffset>1661</EndOffset></Span></Conn>
    <Arg1><Span><Text>erkekler kuşaklar boyunca İstanbul'a gidip kasaplık ve kömürcülük yapmış</Text><BeginOffset>1662</BeginOffset><EndOffset>1734</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Toprak kimseyi doyurmadığı</Text><BeginOffset>1630</BeginOffset><EndOffset>1656</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>gidip</Text><BeginOffset>1699</BeginOffset><EndOffset>1704</EndOffset></Span></Conn>
    <Arg1><Span><Text>kasaplık ve kömürcülük yapmış</Text><BeginOffset>1705</BeginOffset><EndOffset>1734</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kuşaklar boyunca İstanbul'a gidip</Text><BeginOffset>1671</BeginOffset><EndOffset>1704</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Synchronous" type="IMPLICIT" inserted="bu sırada">
    <Conn/>
    <Arg1><Span><Text>erkekler kuşaklar boyunca İstanbul'a gidip kasaplık ve kömürcülük yapmış</Text><BeginOffset>1662</BeginOffset><EndOffset>1734</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geride kalan kadınlar bir yandan bahçeyi çekip çevirmiş, bir yandan da yıllarca dönmeyen kocalarına maniler düzmüş</Text><BeginOffset>1736</BeginOffset><EndOffset>1850</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>bir yandan</Text><BeginOffset>1758</BeginOffset><EndOffset>1768</EndOffset></Span><Span><Text>bir yandan da</Text><BeginOffset>1793</BeginOffset><EndOffset>1806</EndOffset></Span></Conn>
    <Arg1><Span><Text>Geride kalan kadınlar</Text><BeginOffset>1736</BeginOffset><EndOffset>1757</EndOffset></Span><Span><Text>bahçeyi çekip çevirmiş</Text><BeginOffset>1769</BeginOffset><EndOffset>1791</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yıllarca dönmeyen kocalarına maniler düzmüş</Text><BeginOffset>1807</BeginOffset><EndOffset>1850</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>bir yandan da yıllarca dönmeyen kocalarına maniler düzmüş</Text><BeginOffset>1793</BeginOffset><EndOffset>1850</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu dörtlükler bugün, kasabanın yukarısındaki bir yürüyüş yolunda, direklere asılı levhalarda okunabiliyor</Text><BeginOffset>1852</BeginOffset><EndOffset>1957</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bu dörtlükler bugün, kasabanın yukarısındaki bir yürüyüş yolunda, direklere asılı levhalarda okunabiliyor</Text><BeginOffset>1852</BeginOffset><EndOffset>1957</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Aralarında hasretten çok sitem, sitemden çok düpedüz beddua var</Text><BeginOffset>1959</BeginOffset><EndOffset>2022</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Aralarında hasretten çok sitem, sitemden çok düpedüz beddua var</Text><BeginOffset>1959</BeginOffset><EndOffset>2022</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yolun sonuna vardığınızda o güzel konakların neyle ödendiğini anlamış oluyorsunuz</Text><BeginOffset>2024</BeginOffset><EndOffset>2105</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>vardığınızda</Text><BeginOffset>2037</BeginOffset><EndOffset>2049</EndOffset></Span></Conn>
    <Arg1><Span><Text>o güzel konakların neyle ödendiğini anlamış oluyorsunuz</Text><BeginOffset>2050</BeginOffset><EndOffset>2105</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yolun sonuna vardığınızda</Text><BeginOffset>2024</BeginOffset><EndOffset>2049</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Yolun sonuna vardığınızda o güzel konakların neyle ödendiğini anlamış oluyorsunuz</Text><BeginOffset>2024</BeginOffset><EndOffset>2105</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kasabanın belleğindeki ikinci büyük yara, yetmişli yıllarda yükselen baraj suları</Text><BeginOffset>2107</BeginOffset><EndOffset>2188</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Kasabanın belleğindeki ikinci büyük yara, yetmişli yıllarda yükselen baraj suları</Text><BeginOffset>2107</BeginOffset><EndOffset>2188</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kıyıdaki en verimli bahçeler, değirmenler ve eski köprü bugün gölün dibinde yatıyor</Text><BeginOffset>2190</BeginOffset><EndOffset>2273</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Kıyıdaki en verimli bahçeler, değirmenler ve eski köprü bugün gölün dibinde yatıyor</Text><BeginOffset>2190</BeginOffset><EndOffset>2273</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kahvede tanıştığımız emekli bir öğretmen, suyun ortasında bir noktayı bastonuyla gösterdi</Text><BeginOffset>2275</BeginOffset><EndOffset>2364</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Kahvede tanıştığımız emekli bir öğretmen, suyun ortasında bir noktayı bastonuyla gösterdi</Text><BeginOffset>2275</BeginOffset><EndOffset>2364</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dedesinin kiraz ağaçları oradaymış</Text><BeginOffset>2366</BeginOffset><EndOffset>2400</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Dedesinin kiraz ağaçları oradaymış</Text><BeginOffset>2366</BeginOffset><EndOffset>2400</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kurak geçen yazlarda bahçe duvarının üst taşları birkaç haftalığına ortaya çıkıyormuş</Text><BeginOffset>2402</BeginOffset><EndOffset>2487</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Kurak geçen yazlarda bahçe duvarının üst taşları birkaç haftalığına ortaya çıkıyormuş</Text><BeginOffset>2402</BeginOffset><EndOffset>2487</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O haftalarda kıyıya hiç inmiyormuş</Text><BeginOffset>2489</BeginOffset><EndOffset>2523</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>O haftalarda kıyıya hiç inmiyormuş</Text><BeginOffset>2489</BeginOffset><EndOffset>2523</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İkinci günü Taş Yolu'na ayırın</Text><BeginOffset>2525</BeginOffset><EndOffset>2555</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İkinci günü Taş Yolu'na ayırın</Text><BeginOffset>2525</BeginOffset><EndOffset>2555</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Karanlık Kanyon'un duvarına oyulan bu yolun yapımı yüz yıldan uzun sürmüş</Text><BeginOffset>2557</BeginOffset><EndOffset>2630</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Karanlık Kanyon'un duvarına oyulan bu yolun yapımı yüz yıldan uzun sürmüş</Text><BeginOffset>2557</BeginOffset><EndOffset>2630</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Devletten umudu kesen halk, dış dünyaya giden mesafeyi kısaltmak amacıyla kayayı kazmayla delmeye girişmiş. Para bittikçe iş durmuş, gurbetten para geldikçe yeniden başlamış. Nihayet iki binli yılların başında son tünel de açılmış</Text><BeginOffset>2632</BeginOffset><EndOffset>2862</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>amacıyla</Text><BeginOffset>2697</BeginOffset><EndOffset>2705</EndOffset></Span></Conn>
    <Arg1><Span><Text>kayayı kazmayla delmeye girişmiş</Text><BeginOffset>2706</BeginOffset><EndOffset>2738</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dış dünyaya giden mesafeyi kısaltmak</Text><BeginOffset>2660</BeginOffset><EndOffset>2696</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Devletten umudu kesen halk, dış dünyaya giden mesafeyi kısaltmak amacıyla kayayı kazmayla delmeye girişmiş</Text><BeginOffset>2632</BeginOffset><EndOffset>2738</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Para bittikçe iş durmuş, gurbetten para geldikçe yeniden başlamış</Text><BeginOffset>2740</BeginOffset><EndOffset>2805</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>bittikçe</Text><BeginOffset>2745</BeginOffset><EndOffset>2753</EndOffset></Span></Conn>
    <Arg1><Span><Text>iş durmuş</Text><BeginOffset>2754</BeginOffset><EndOffset>2763</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Para bittikçe</Text><BeginOffset>2740</BeginOffset><EndOffset>2753</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Contrast" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Para bittikçe iş durmuş</Text><BeginOffset>2740</BeginOffset><EndOffset>2763</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gurbetten para geldikçe yeniden başlamış</Text><BeginOffset>2765</BeginOffset><EndOffset>2805</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>geldikçe</Text><BeginOffset>2780</BeginOffset><EndOffset>2788</EndOffset></Span></Conn>
    <Arg1><Span><Text>yeniden başlamış</Text><BeginOffset>2789</BeginOffset><EndOffset>2805</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gurbetten para geldikçe</Text><BeginOffset>2765</BeginOffset><EndOffset>2788</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Nihayet</Text><BeginOffset>2807</BeginOffset><EndOffset>2814</EndOffset></Span></Conn>
    <Arg1><Span><Text>Para bittikçe iş durmuş, gurbetten para geldikçe yeniden başlamış</Text><BeginOffset>2740</BeginOffset><EndOffset>2805</EndOffset></Span></Arg1>
    <Arg2><Span><Text>iki binli yılların başında son tünel de açılmış</Text><BeginOffset>2815</BeginOffset><EndOffset>2862</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Nihayet iki binli yılların başında son tünel de açılmış</Text><BeginOffset>2807</BeginOffset><EndOffset>2862</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yolda ne korkuluk var ne de telefon çekiyor</Text><BeginOffset>2864</BeginOffset><EndOffset>2907</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ne</Text><BeginOffset>2870</BeginOffset><EndOffset>2872</EndOffset></Span><Span><Text>ne de</Text><BeginOffset>2886</BeginOffset><EndOffset>2891</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yolda</Text><BeginOffset>2864</BeginOffset><EndOffset>2869</EndOffset></Span><Span><Text>korkuluk var</Text><BeginOffset>2873</BeginOffset><EndOffset>2885</EndOffset></Span></Arg1>
    <Arg2><Span><Text>telefon çekiyor</Text><BeginOffset>2892</BeginOffset><EndOffset>2907</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Yolda ne korkuluk var ne de telefon çekiyor</Text><BeginOffset>2864</BeginOffset><EndOffset>2907</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Direksiyonunuza güvenmediğiniz takdirde yerli bir şoförle anlaşmanız en doğrusu</Text><BeginOffset>2909</BeginOffset><EndOffset>2988</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>takdirde</Text><BeginOffset>2940</BeginOffset><EndOffset>2948</EndOffset></Span></Conn>
    <Arg1><Span><Text>yerli bir şoförle anlaşmanız en doğrusu</Text><BeginOffset>2949</BeginOffset><EndOffset>2988</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Direksiyonunuza güvenmediğiniz</Text><BeginOffset>2909</BeginOffset><EndOffset>2939</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Disjunction" type="IMPLICIT" inserted="ya da">
    <Conn/>
    <Arg1><Span><Text>Direksiyonunuza güvenmediğiniz takdirde yerli bir şoförle anlaşmanız en doğrusu</Text><BeginOffset>2909</BeginOffset><EndOffset>2988</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yükseklikten korkanlar aynı manzarayı aşağıdan, tekneyle de görebilir</Text><BeginOffset>2990</BeginOffset><EndOffset>3059</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Direksiyonunuza güvenmediğiniz takdirde yerli bir şoförle anlaşmanız en doğrusu. Yükseklikten korkanlar aynı manzarayı aşağıdan, tekneyle de görebilir</Text><BeginOffset>2909</BeginOffset><EndOffset>3059</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dönüşte çarşıda lök yemeyi unutmayın</Text><BeginOffset>3061</BeginOffset><EndOffset>3097</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Dönüşte çarşıda lök yemeyi unutmayın</Text><BeginOffset>3061</BeginOffset><EndOffset>3097</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kuru dutla cevizin taş dibekte saatlerce dövülmesiyle yapılan bu tatlıya bir gram şeker girmiyor</Text><BeginOffset>3099</BeginOffset><EndOffset>3195</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Concession: Arg2-as-denier" type="ALTLEX">
    <Conn><Span><Text>Buna karşın</Text><BeginOffset>3197</BeginOffset><EndOffset>3208</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kuru dutla cevizin taş dibekte saatlerce dövülmesiyle yapılan bu tatlıya bir gram şeker girmiyor</Text><BeginOffset>3099</BeginOffset><EndOffset>3195</EndOffset></Span></Arg1>
    <Arg2><Span><Text>iki lokması insanı akşama kadar tok tutuyor</Text><BeginOffset>3209</BeginOffset><EndOffset>3252</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Buna karşın iki lokması insanı akşama kadar tok tutuyor</Text><BeginOffset>3197</BeginOffset><EndOffset>3252</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ziyaret için en uygun zaman, dutların silkelendiği haziran sonu ya da kavakların sarardığı ekim</Text><BeginOffset>3254</BeginOffset><EndOffset>3349</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ziyaret için en uygun zaman, dutların silkelendiği haziran sonu ya da kavakların sarardığı ekim</Text><BeginOffset>3254</BeginOffset><EndOffset>3349</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yaz aylarında nüfus birkaç katına çıkıyor, bu nedenle odanızı önceden ayırtmanız gerekiyor</Text><BeginOffset>3351</BeginOffset><EndOffset>3441</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>bu nedenle</Text><BeginOffset>3394</BeginOffset><EndOffset>3404</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yaz aylarında nüfus birkaç katına çıkıyor</Text><BeginOffset>3351</BeginOffset><EndOffset>3392</EndOffset></Span></Arg1>
    <Arg2><Span><Text>odanızı önceden ayırtmanız gerekiyor</Text><BeginOffset>3405</BeginOffset><EndOffset>3441</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>3449</BeginOffset><EndOffset>3452</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yaz aylarında nüfus birkaç katına çıkıyor, bu nedenle odanızı önceden ayırtmanız gerekiyor</Text><BeginOffset>3351</BeginOffset><EndOffset>3441</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kışın</Text><BeginOffset>3443</BeginOffset><EndOffset>3448</EndOffset></Span><Span><Text>kepenkleri inik konakların arasında kedilerden başka kimseye rastlamıyorsunuz</Text><BeginOffset>3453</BeginOffset><EndOffset>3530</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Kışın ise kepenkleri inik konakların arasında kedilerden başka kimseye rastlamıyorsunuz</Text><BeginOffset>3443</BeginOffset><EndOffset>3530</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ayrılacağımız sabah pansiyonun sahibi, arabamızın arkasından bir tas su döktü</Text><BeginOffset>3532</BeginOffset><EndOffset>3609</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Ayrılacağımız sabah pansiyonun sahibi, arabamızın arkasından bir tas su döktü</Text><BeginOffset>3532</BeginOffset><EndOffset>3609</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunu her müşteriye yapıp yapmadığını sorduk</Text><BeginOffset>3611</BeginOffset><EndOffset>3654</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Bunu her müşteriye yapıp yapmadığını sorduk</Text><BeginOffset>3611</BeginOffset><EndOffset>3654</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biraz mahcup, alışkanlık olduğunu söyledi</Text><BeginOffset>3656</BeginOffset><EndOffset>3697</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Biraz mahcup, alışkanlık olduğunu söyledi</Text><BeginOffset>3656</BeginOffset><EndOffset>3697</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Annesi babasını nasıl uğurladıysa o da gidenleri öyle uğurluyormuş</Text><BeginOffset>3699</BeginOffset><EndOffset>3765</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Comparison: Similarity" type="EXPLICIT">
    <Conn><Span><Text>nasıl</Text><BeginOffset>3715</BeginOffset><EndOffset>3720</EndOffset></Span><Span><Text>uğurladıysa</Text><BeginOffset>3721</BeginOffset><EndOffset>3732</EndOffset></Span></Conn>
    <Arg1><Span><Text>o da gidenleri öyle uğurluyormuş</Text><BeginOffset>3733</BeginOffset><EndOffset>3765</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Annesi babasını nasıl uğurladıysa</Text><BeginOffset>3699</BeginOffset><EndOffset>3732</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Biraz mahcup, alışkanlık olduğunu söyledi. Annesi babasını nasıl uğurladıysa o da gidenleri öyle uğurluyormuş</Text><BeginOffset>3656</BeginOffset><EndOffset>3765</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Madem yolu öğrendiniz," dedi, "bir dahaki sefere öğle yemeğine yetişirsiniz</Text><BeginOffset>3768</BeginOffset><EndOffset>3843</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="magazine" sense="Contingency: Cause+Belief: Reason+Belief" type="EXPLICIT">
    <Conn><Span><Text>Madem</Text><BeginOffset>3768</BeginOffset><EndOffset>3773</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir dahaki sefere öğle yemeğine</Text><BeginOffset>3799</BeginOffset><EndOffset>3830</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yolu öğrendiniz</Text><BeginOffset>3774</BeginOffset><EndOffset>3789</EndOffset></Span></Arg2>
  </Relation>
</Document>
