<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="fiction" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Haber ilçeye salı günü, üç satırlık bir yazıyla ulaştı</Text><BeginOffset>14</BeginOffset><EndOffset>68</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sayın Bakan, cumartesi günü komşu ildeki bir barajın açılışına giderken bizim ilçeden geçecekti</Text><BeginOffset>70</BeginOffset><EndOffset>165</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>giderken</Text><BeginOffset>133</BeginOffset><EndOffset>141</EndOffset></Span></Conn>
    <Arg1><Span><Text>bizim ilçeden geçecekti</Text><BeginOffset>142</BeginOffset><EndOffset>165</EndOffset></Span></Arg1>
    <Arg2><Span><Text>cumartesi günü komşu ildeki bir barajın açılışına giderken</Text><BeginOffset>83</BeginOffset><EndOffset>141</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Sayın Bakan, cumartesi günü komşu ildeki bir barajın açılışına giderken bizim ilçeden geçecekti</Text><BeginOffset>70</BeginOffset><EndOffset>165</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yazıda duracağına dair tek kelime yoktu</Text><BeginOffset>167</BeginOffset><EndOffset>206</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ancak</Text><BeginOffset>208</BeginOffset><EndOffset>213</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yazıda duracağına dair tek kelime yoktu</Text><BeginOffset>167</BeginOffset><EndOffset>206</EndOffset></Span></Arg1>
    <Arg2><Span><Text>durmayacağı da yazmıyordu</Text><BeginOffset>214</BeginOffset><EndOffset>239</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Yazıda duracağına dair tek kelime yoktu. Ancak durmayacağı da yazmıyordu</Text><BeginOffset>167</BeginOffset><EndOffset>239</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Belediye reisimiz Hamdi Bey bütün siyasi hayatını bu gibi boşluklar üzerine kurmuş bir adam olduğu için derhal encümeni topladı</Text><BeginOffset>241</BeginOffset><EndOffset>368</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>340</BeginOffset><EndOffset>344</EndOffset></Span></Conn>
    <Arg1><Span><Text>derhal encümeni topladı</Text><BeginOffset>345</BeginOffset><EndOffset>368</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bütün siyasi hayatını bu gibi boşluklar üzerine kurmuş bir adam olduğu</Text><BeginOffset>269</BeginOffset><EndOffset>339</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Belediye reisimiz Hamdi Bey bütün siyasi hayatını bu gibi boşluklar üzerine kurmuş bir adam olduğu için derhal encümeni topladı</Text><BeginOffset>241</BeginOffset><EndOffset>368</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kasabanın içinden geçen şose dokuz yüz metreydi</Text><BeginOffset>370</BeginOffset><EndOffset>417</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="dolayısıyla">
    <Conn/>
    <Arg1><Span><Text>Kasabanın içinden geçen şose dokuz yüz metreydi</Text><BeginOffset>370</BeginOffset><EndOffset>417</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Fen memurunun hesabına göre makam arabası bu mesafeyi kırk saniyede alacaktı</Text><BeginOffset>419</BeginOffset><EndOffset>495</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause+Belief: Result+Belief" type="ALTLEX">
    <Conn><Span><Text>Demek ki</Text><BeginOffset>497</BeginOffset><EndOffset>505</EndOffset></Span></Conn>
    <Arg1><Span><Text>Fen memurunun hesabına göre makam arabası bu mesafeyi kırk saniyede alacaktı</Text><BeginOffset>419</BeginOffset><EndOffset>495</EndOffset></Span></Arg1>
    <Arg2><Span><Text>on bir yıldır beklediğimiz kanalizasyonu istemek için kırk saniyemiz vardı</Text><BeginOffset>506</BeginOffset><EndOffset>580</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>555</BeginOffset><EndOffset>559</EndOffset></Span></Conn>
    <Arg1><Span><Text>kırk saniyemiz vardı</Text><BeginOffset>560</BeginOffset><EndOffset>580</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Demek ki on bir yıldır beklediğimiz kanalizasyonu istemek</Text><BeginOffset>497</BeginOffset><EndOffset>554</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Demek ki on bir yıldır beklediğimiz kanalizasyonu istemek için kırk saniyemiz vardı</Text><BeginOffset>497</BeginOffset><EndOffset>580</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İlçemiz devlet büyüklerine pek alışık değildir</Text><BeginOffset>582</BeginOffset><EndOffset>628</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="nitekim">
    <Conn/>
    <Arg1><Span><Text>İlçemiz devlet büyüklerine pek alışık değildir</Text><BeginOffset>582</BeginOffset><EndOffset>628</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Buraya son gelen yüksek zat, kırk yıl kadar önce yolunu şaşırmış bir tapu müfettişiydi</Text><BeginOffset>630</BeginOffset><EndOffset>716</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Buraya son gelen yüksek zat, kırk yıl kadar önce yolunu şaşırmış bir tapu müfettişiydi</Text><BeginOffset>630</BeginOffset><EndOffset>716</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çay içtiği sandalye hâlâ belediyenin girişinde, kırmızı bir kordonun arkasında durur</Text><BeginOffset>718</BeginOffset><EndOffset>802</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="hatta">
    <Conn/>
    <Arg1><Span><Text>Çay içtiği sandalye hâlâ belediyenin girişinde, kırmızı bir kordonun arkasında durur</Text><BeginOffset>718</BeginOffset><EndOffset>802</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Okul çocukları her yıl öğretmenleriyle birlikte onu görmeye götürülür</Text><BeginOffset>804</BeginOffset><EndOffset>873</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Okul çocukları her yıl öğretmenleriyle birlikte onu görmeye götürülür</Text><BeginOffset>804</BeginOffset><EndOffset>873</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Encümen daha ilk dakikada ikiye bölündü</Text><BeginOffset>875</BeginOffset><EndOffset>914</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Encümen daha ilk dakikada ikiye bölündü</Text><BeginOffset>875</BeginOffset><EndOffset>914</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Eczacının başını çektiği grup, bakanın gözüne girmek için kasabayı süslemekten yanaydı. Nalbur ile arkadaşları ise tam tersini savunuyordu</Text><BeginOffset>916</BeginOffset><EndOffset>1054</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>969</BeginOffset><EndOffset>973</EndOffset></Span></Conn>
    <Arg1><Span><Text>kasabayı süslemekten yanaydı</Text><BeginOffset>974</BeginOffset><EndOffset>1002</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bakanın gözüne girmek</Text><BeginOffset>947</BeginOffset><EndOffset>968</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>1027</BeginOffset><EndOffset>1030</EndOffset></Span></Conn>
    <Arg1><Span><Text>Eczacının başını çektiği grup, bakanın gözüne girmek için kasabayı süslemekten yanaydı</Text><BeginOffset>916</BeginOffset><EndOffset>1002</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Nalbur ile arkadaşları</Text><BeginOffset>1004</BeginOffset><EndOffset>1026</EndOffset></Span><Span><Text>tam tersini savunuyordu</Text><BeginOffset>1031</BeginOffset><EndOffset>1054</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Nalbur ile arkadaşları ise tam tersini savunuyordu</Text><BeginOffset>1004</BeginOffset><EndOffset>1054</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her yeri boyarsak adam bizi zengin sanır, diyordu nalbur</Text><BeginOffset>1058</BeginOffset><EndOffset>1114</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>boyarsak</Text><BeginOffset>1067</BeginOffset><EndOffset>1075</EndOffset></Span></Conn>
    <Arg1><Span><Text>adam bizi zengin sanır, diyordu nalbur</Text><BeginOffset>1076</BeginOffset><EndOffset>1114</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Her yeri boyarsak</Text><BeginOffset>1058</BeginOffset><EndOffset>1075</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="oysa">
    <Conn/>
    <Arg1><Span><Text>Her yeri boyarsak adam bizi zengin sanır, diyordu nalbur</Text><BeginOffset>1058</BeginOffset><EndOffset>1114</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ağlamayan çocuğa meme yok</Text><BeginOffset>1116</BeginOffset><EndOffset>1141</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="IMPLICIT" inserted="o yüzden">
    <Conn/>
    <Arg1><Span><Text>Her yeri boyarsak adam bizi zengin sanır, diyordu nalbur. Ağlamayan çocuğa meme yok</Text><BeginOffset>1058</BeginOffset><EndOffset>1141</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bence camları kıralım, yola da birkaç yalınayak çocuk çıkaralım</Text><BeginOffset>1143</BeginOffset><EndOffset>1206</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>1171</BeginOffset><EndOffset>1173</EndOffset></Span></Conn>
    <Arg1><Span><Text>camları kıralım</Text><BeginOffset>1149</BeginOffset><EndOffset>1164</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yola</Text><BeginOffset>1166</BeginOffset><EndOffset>1170</EndOffset></Span><Span><Text>birkaç yalınayak çocuk çıkaralım</Text><BeginOffset>1174</BeginOffset><EndOffset>1206</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Bence camları kıralım, yola da birkaç yalınayak çocuk çıkaralım</Text><BeginOffset>1143</BeginOffset><EndOffset>1206</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Öyle bir yerden geçerken insan gaza basar, diyordu eczacı</Text><BeginOffset>1210</BeginOffset><EndOffset>1267</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>geçerken</Text><BeginOffset>1226</BeginOffset><EndOffset>1234</EndOffset></Span></Conn>
    <Arg1><Span><Text>insan gaza basar, diyordu eczacı</Text><BeginOffset>1235</BeginOffset><EndOffset>1267</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Öyle bir yerden geçerken</Text><BeginOffset>1210</BeginOffset><EndOffset>1234</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Instantiation: Arg2-as-instance" type="IMPLICIT" inserted="mesela">
    <Conn/>
    <Arg1><Span><Text>Öyle bir yerden geçerken insan gaza basar, diyordu eczacı</Text><BeginOffset>1210</BeginOffset><EndOffset>1267</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sen olsan durur musun</Text><BeginOffset>1269</BeginOffset><EndOffset>1290</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>olsan</Text><BeginOffset>1273</BeginOffset><EndOffset>1278</EndOffset></Span></Conn>
    <Arg1><Span><Text>durur musun</Text><BeginOffset>1279</BeginOffset><EndOffset>1290</EndOffset></Span></Arg1>
    <Arg2><Span><Text>olsan</Text><BeginOffset>1273</BeginOffset><EndOffset>1278</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="böylece">
    <Conn/>
    <Arg1><Span><Text>Her yeri boyarsak adam bizi zengin sanır, diyordu nalbur. Ağlamayan çocuğa meme yok. Bence camları kıralım, yola da birkaç yalınayak çocuk çıkaralım.
— Öyle bir yerden geçerken insan gaza basar, diyordu eczacı. Sen olsan durur musun</Text><BeginOffset>1058</BeginOffset><EndOffset>1290</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Tartışma gece yarısına dek sürdü ve iki tarafı da memnun eden bir kararla bitti</Text><BeginOffset>1292</BeginOffset><EndOffset>1371</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>1325</BeginOffset><EndOffset>1327</EndOffset></Span></Conn>
    <Arg1><Span><Text>Tartışma gece yarısına dek sürdü</Text><BeginOffset>1292</BeginOffset><EndOffset>1324</EndOffset></Span></Arg1>
    <Arg2><Span><Text>iki tarafı da memnun eden bir kararla bitti</Text><BeginOffset>1328</BeginOffset><EndOffset>1371</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>ve iki tarafı da memnun eden bir kararla bitti</Text><BeginOffset>1325</BeginOffset><EndOffset>1371</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yolun sağ yanı boyanacak, sol yanı olduğundan da beter hale getirilecekti</Text><BeginOffset>1373</BeginOffset><EndOffset>1446</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Contrast" type="IMPLICIT" inserted="ise">
    <Conn/>
    <Arg1><Span><Text>Yolun sağ yanı boyanacak</Text><BeginOffset>1373</BeginOffset><EndOffset>1397</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sol yanı olduğundan da beter hale getirilecekti</Text><BeginOffset>1399</BeginOffset><EndOffset>1446</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>Böylelikle</Text><BeginOffset>1448</BeginOffset><EndOffset>1458</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yolun sağ yanı boyanacak, sol yanı olduğundan da beter hale getirilecekti</Text><BeginOffset>1373</BeginOffset><EndOffset>1446</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bakan hangi pencereden bakarsa baksın ya takdir edecek ya da acıyacaktı</Text><BeginOffset>1459</BeginOffset><EndOffset>1530</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>bakarsa baksın</Text><BeginOffset>1482</BeginOffset><EndOffset>1496</EndOffset></Span></Conn>
    <Arg1><Span><Text>ya takdir edecek ya da acıyacaktı</Text><BeginOffset>1497</BeginOffset><EndOffset>1530</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Böylelikle bakan hangi pencereden bakarsa baksın</Text><BeginOffset>1448</BeginOffset><EndOffset>1496</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Disjunction" type="EXPLICIT">
    <Conn><Span><Text>ya</Text><BeginOffset>1497</BeginOffset><EndOffset>1499</EndOffset></Span><Span><Text>ya da</Text><BeginOffset>1514</BeginOffset><EndOffset>1519</EndOffset></Span></Conn>
    <Arg1><Span><Text>takdir edecek</Text><BeginOffset>1500</BeginOffset><EndOffset>1513</EndOffset></Span></Arg1>
    <Arg2><Span><Text>acıyacaktı</Text><BeginOffset>1520</BeginOffset><EndOffset>1530</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Yolun sağ yanı boyanacak, sol yanı olduğundan da beter hale getirilecekti. Böylelikle bakan hangi pencereden bakarsa baksın ya takdir edecek ya da acıyacaktı</Text><BeginOffset>1373</BeginOffset><EndOffset>1530</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Üç gün içinde sağ taraftaki bütün dükkânlar kanarya sarısına boyandı, kaldırıma ormandan kesilip getirilen kırk tane çam dikildi</Text><BeginOffset>1532</BeginOffset><EndOffset>1660</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Üç gün içinde sağ taraftaki bütün dükkânlar kanarya sarısına boyandı</Text><BeginOffset>1532</BeginOffset><EndOffset>1600</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kaldırıma ormandan kesilip getirilen kırk tane çam dikildi</Text><BeginOffset>1602</BeginOffset><EndOffset>1660</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>kesilip</Text><BeginOffset>1621</BeginOffset><EndOffset>1628</EndOffset></Span></Conn>
    <Arg1><Span><Text>getirilen kırk tane çam dikildi</Text><BeginOffset>1629</BeginOffset><EndOffset>1660</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kaldırıma ormandan kesilip</Text><BeginOffset>1602</BeginOffset><EndOffset>1628</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>1679</BeginOffset><EndOffset>1681</EndOffset></Span></Conn>
    <Arg1><Span><Text>Üç gün içinde sağ taraftaki bütün dükkânlar kanarya sarısına boyandı, kaldırıma ormandan kesilip getirilen kırk tane çam dikildi</Text><BeginOffset>1532</BeginOffset><EndOffset>1660</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sol taraftakiler</Text><BeginOffset>1662</BeginOffset><EndOffset>1678</EndOffset></Span><Span><Text>boş durmadı</Text><BeginOffset>1682</BeginOffset><EndOffset>1693</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Instantiation: Arg2-as-instance" type="EXPLICIT">
    <Conn><Span><Text>Özellikle</Text><BeginOffset>1695</BeginOffset><EndOffset>1704</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sol taraftakiler de boş durmadı</Text><BeginOffset>1662</BeginOffset><EndOffset>1693</EndOffset></Span></Arg1>
    <Arg2><Span><Text>berber Nuri, vazife aşkıyla kendi tabelasını baltayla ikiye bölerek herkesin takdirini kazandı</Text><BeginOffset>1705</BeginOffset><EndOffset>1799</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>bölerek</Text><BeginOffset>1765</BeginOffset><EndOffset>1772</EndOffset></Span></Conn>
    <Arg1><Span><Text>herkesin takdirini kazandı</Text><BeginOffset>1773</BeginOffset><EndOffset>1799</EndOffset></Span></Arg1>
    <Arg2><Span><Text>vazife aşkıyla kendi tabelasını baltayla ikiye bölerek</Text><BeginOffset>1718</BeginOffset><EndOffset>1772</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Özellikle berber Nuri, vazife aşkıyla kendi tabelasını baltayla ikiye bölerek herkesin takdirini kazandı</Text><BeginOffset>1695</BeginOffset><EndOffset>1799</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Evi solda, dükkânı sağda olanlar günde iki kere kıyafet değiştiriyordu</Text><BeginOffset>1801</BeginOffset><EndOffset>1871</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Evi solda, dükkânı sağda olanlar günde iki kere kıyafet değiştiriyordu</Text><BeginOffset>1801</BeginOffset><EndOffset>1871</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Geriye arabayı yavaşlatma meselesi kalıyordu</Text><BeginOffset>1873</BeginOffset><EndOffset>1917</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Geriye arabayı yavaşlatma meselesi kalıyordu</Text><BeginOffset>1873</BeginOffset><EndOffset>1917</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yola kasis yapmak Karayolları'nın iznine bağlıydı</Text><BeginOffset>1919</BeginOffset><EndOffset>1968</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>Oysa</Text><BeginOffset>1970</BeginOffset><EndOffset>1974</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yola kasis yapmak Karayolları'nın iznine bağlıydı</Text><BeginOffset>1919</BeginOffset><EndOffset>1968</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çukur açmak için kimseden izin almak gerekmiyordu</Text><BeginOffset>1975</BeginOffset><EndOffset>2024</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>1987</BeginOffset><EndOffset>1991</EndOffset></Span></Conn>
    <Arg1><Span><Text>kimseden izin almak gerekmiyordu</Text><BeginOffset>1992</BeginOffset><EndOffset>2024</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Oysa çukur açmak</Text><BeginOffset>1970</BeginOffset><EndOffset>1986</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>çünkü</Text><BeginOffset>2026</BeginOffset><EndOffset>2031</EndOffset></Span></Conn>
    <Arg1><Span><Text>Oysa çukur açmak için kimseden izin almak gerekmiyordu</Text><BeginOffset>1970</BeginOffset><EndOffset>2024</EndOffset></Span></Arg1>
    <Arg2><Span><Text>mevzuat çukurun kendiliğinden oluştuğunu varsayıyordu</Text><BeginOffset>2032</BeginOffset><EndOffset>2085</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Oysa çukur açmak için kimseden izin almak gerekmiyordu, çünkü mevzuat çukurun kendiliğinden oluştuğunu varsayıyordu</Text><BeginOffset>1970</BeginOffset><EndOffset>2085</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Cuma gecesi, belediyenin önüne, içine bir dananın rahatça sığacağı bir çukur kazıldı</Text><BeginOffset>2087</BeginOffset><EndOffset>2171</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="IMPLICIT" inserted="bu arada">
    <Conn/>
    <Arg1><Span><Text>Cuma gecesi, belediyenin önüne, içine bir dananın rahatça sığacağı bir çukur kazıldı</Text><BeginOffset>2087</BeginOffset><EndOffset>2171</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Reis nutkunu saat tutarak prova etti</Text><BeginOffset>2173</BeginOffset><EndOffset>2209</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>tutarak</Text><BeginOffset>2191</BeginOffset><EndOffset>2198</EndOffset></Span></Conn>
    <Arg1><Span><Text>prova etti</Text><BeginOffset>2199</BeginOffset><EndOffset>2209</EndOffset></Span></Arg1>
    <Arg2><Span><Text>nutkunu saat tutarak</Text><BeginOffset>2178</BeginOffset><EndOffset>2198</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Reis nutkunu saat tutarak prova etti</Text><BeginOffset>2173</BeginOffset><EndOffset>2209</EndOffset></Span></Arg1>
    <Arg2><Span><Text>On dört sayfalık metni kırk saniyeye sığdırabilmek için önce ilçenin Hititlerden bugüne tarihçesini, sonra hürmet cümlelerini attı</Text><BeginOffset>2211</BeginOffset><EndOffset>2341</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>2262</BeginOffset><EndOffset>2266</EndOffset></Span></Conn>
    <Arg1><Span><Text>önce ilçenin Hititlerden bugüne tarihçesini, sonra hürmet cümlelerini attı</Text><BeginOffset>2267</BeginOffset><EndOffset>2341</EndOffset></Span></Arg1>
    <Arg2><Span><Text>On dört sayfalık metni kırk saniyeye sığdırabilmek</Text><BeginOffset>2211</BeginOffset><EndOffset>2261</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Equivalence" type="IMPLICIT" inserted="yani">
    <Conn/>
    <Arg1><Span><Text>On dört sayfalık metni kırk saniyeye sığdırabilmek için önce ilçenin Hititlerden bugüne tarihçesini, sonra hürmet cümlelerini attı</Text><BeginOffset>2211</BeginOffset><EndOffset>2341</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kısalttıkça kısaltıyordu</Text><BeginOffset>2343</BeginOffset><EndOffset>2367</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="sonunda">
    <Conn/>
    <Arg1><Span><Text>Kısalttıkça kısaltıyordu</Text><BeginOffset>2343</BeginOffset><EndOffset>2367</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sabaha karşı elinde yalnızca "Efendim, lağım!" sözü kalmıştı</Text><BeginOffset>2369</BeginOffset><EndOffset>2429</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Sabaha karşı elinde yalnızca "Efendim, lağım!" sözü kalmıştı</Text><BeginOffset>2369</BeginOffset><EndOffset>2429</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Cumartesi sabahı yedide bütün kasaba yerini almıştı</Text><BeginOffset>2431</BeginOffset><EndOffset>2482</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Cumartesi sabahı yedide bütün kasaba yerini almıştı</Text><BeginOffset>2431</BeginOffset><EndOffset>2482</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sağ kaldırımda bayramlıklarını giymiş memurlar, bando ve boynuzları yaldızlı bir koç bekliyordu. Solda ise yamalı ceketlerle, boynumuzu bükerek biz duruyorduk</Text><BeginOffset>2484</BeginOffset><EndOffset>2642</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Contrast" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>2587</BeginOffset><EndOffset>2590</EndOffset></Span></Conn>
    <Arg1><Span><Text>Sağ kaldırımda bayramlıklarını giymiş memurlar, bando ve boynuzları yaldızlı bir koç bekliyordu</Text><BeginOffset>2484</BeginOffset><EndOffset>2579</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Solda</Text><BeginOffset>2581</BeginOffset><EndOffset>2586</EndOffset></Span><Span><Text>yamalı ceketlerle, boynumuzu bükerek biz duruyorduk</Text><BeginOffset>2591</BeginOffset><EndOffset>2642</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>bükerek</Text><BeginOffset>2620</BeginOffset><EndOffset>2627</EndOffset></Span></Conn>
    <Arg1><Span><Text>biz duruyorduk</Text><BeginOffset>2628</BeginOffset><EndOffset>2642</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Solda ise yamalı ceketlerle, boynumuzu bükerek</Text><BeginOffset>2581</BeginOffset><EndOffset>2627</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Solda ise yamalı ceketlerle, boynumuzu bükerek biz duruyorduk</Text><BeginOffset>2581</BeginOffset><EndOffset>2642</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Öğlen oldu, gelen giden yok</Text><BeginOffset>2644</BeginOffset><EndOffset>2671</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Öğlen oldu</Text><BeginOffset>2644</BeginOffset><EndOffset>2654</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gelen giden yok</Text><BeginOffset>2656</BeginOffset><EndOffset>2671</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="IMPLICIT" inserted="bu arada">
    <Conn/>
    <Arg1><Span><Text>Öğlen oldu, gelen giden yok</Text><BeginOffset>2644</BeginOffset><EndOffset>2671</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Güneş yükseldikçe köksüz çamlar birer birer yan yatıyordu</Text><BeginOffset>2673</BeginOffset><EndOffset>2730</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>yükseldikçe</Text><BeginOffset>2679</BeginOffset><EndOffset>2690</EndOffset></Span></Conn>
    <Arg1><Span><Text>köksüz çamlar birer birer yan yatıyordu</Text><BeginOffset>2691</BeginOffset><EndOffset>2730</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Güneş yükseldikçe</Text><BeginOffset>2673</BeginOffset><EndOffset>2690</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Güneş yükseldikçe köksüz çamlar birer birer yan yatıyordu</Text><BeginOffset>2673</BeginOffset><EndOffset>2730</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İkiye doğru, tepedeki gözcünün mendil sallaması üzerine bando marşa başladı, kasap da bıçağını biledi</Text><BeginOffset>2732</BeginOffset><EndOffset>2833</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>üzerine</Text><BeginOffset>2780</BeginOffset><EndOffset>2787</EndOffset></Span></Conn>
    <Arg1><Span><Text>bando marşa başladı, kasap da bıçağını biledi</Text><BeginOffset>2788</BeginOffset><EndOffset>2833</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İkiye doğru, tepedeki gözcünün mendil sallaması</Text><BeginOffset>2732</BeginOffset><EndOffset>2779</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>2815</BeginOffset><EndOffset>2817</EndOffset></Span></Conn>
    <Arg1><Span><Text>bando marşa başladı</Text><BeginOffset>2788</BeginOffset><EndOffset>2807</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kasap</Text><BeginOffset>2809</BeginOffset><EndOffset>2814</EndOffset></Span><Span><Text>bıçağını biledi</Text><BeginOffset>2818</BeginOffset><EndOffset>2833</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Ne var ki</Text><BeginOffset>2835</BeginOffset><EndOffset>2844</EndOffset></Span></Conn>
    <Arg1><Span><Text>İkiye doğru, tepedeki gözcünün mendil sallaması üzerine bando marşa başladı, kasap da bıçağını biledi</Text><BeginOffset>2732</BeginOffset><EndOffset>2833</EndOffset></Span></Arg1>
    <Arg2><Span><Text>gelen, bir tüp kamyonuydu</Text><BeginOffset>2845</BeginOffset><EndOffset>2870</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ne var ki gelen, bir tüp kamyonuydu</Text><BeginOffset>2835</BeginOffset><EndOffset>2870</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Şoför gördüğü karşılamadan o kadar duygulandı ki önüne bakmayı unuttu ve dosdoğru çukura girdi</Text><BeginOffset>2872</BeginOffset><EndOffset>2966</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>o kadar</Text><BeginOffset>2899</BeginOffset><EndOffset>2906</EndOffset></Span><Span><Text>ki</Text><BeginOffset>2918</BeginOffset><EndOffset>2920</EndOffset></Span></Conn>
    <Arg1><Span><Text>Şoför gördüğü karşılamadan</Text><BeginOffset>2872</BeginOffset><EndOffset>2898</EndOffset></Span><Span><Text>duygulandı</Text><BeginOffset>2907</BeginOffset><EndOffset>2917</EndOffset></Span></Arg1>
    <Arg2><Span><Text>önüne bakmayı unuttu ve dosdoğru çukura girdi</Text><BeginOffset>2921</BeginOffset><EndOffset>2966</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2942</BeginOffset><EndOffset>2944</EndOffset></Span></Conn>
    <Arg1><Span><Text>önüne bakmayı unuttu</Text><BeginOffset>2921</BeginOffset><EndOffset>2941</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dosdoğru çukura girdi</Text><BeginOffset>2945</BeginOffset><EndOffset>2966</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>önüne bakmayı unuttu</Text><BeginOffset>2921</BeginOffset><EndOffset>2941</EndOffset></Span></Arg1>
    <Arg2><Span><Text>dosdoğru çukura girdi</Text><BeginOffset>2945</BeginOffset><EndOffset>2966</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>ve dosdoğru çukura girdi</Text><BeginOffset>2942</BeginOffset><EndOffset>2966</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kamyonu çıkarmak için sağcı solcu demeden hep birlikte asıldık</Text><BeginOffset>2968</BeginOffset><EndOffset>3030</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Purpose: Arg2-as-goal" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>2985</BeginOffset><EndOffset>2989</EndOffset></Span></Conn>
    <Arg1><Span><Text>sağcı solcu demeden hep birlikte asıldık</Text><BeginOffset>2990</BeginOffset><EndOffset>3030</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kamyonu çıkarmak</Text><BeginOffset>2968</BeginOffset><EndOffset>2984</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>demeden</Text><BeginOffset>3002</BeginOffset><EndOffset>3009</EndOffset></Span></Conn>
    <Arg1><Span><Text>hep birlikte asıldık</Text><BeginOffset>3010</BeginOffset><EndOffset>3030</EndOffset></Span></Arg1>
    <Arg2><Span><Text>sağcı solcu demeden</Text><BeginOffset>2990</BeginOffset><EndOffset>3009</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="IMPLICIT" inserted="derken">
    <Conn/>
    <Arg1><Span><Text>Kamyonu çıkarmak için sağcı solcu demeden hep birlikte asıldık</Text><BeginOffset>2968</BeginOffset><EndOffset>3030</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz uğraşırken gökyüzünden bir pat pat sesi geldi</Text><BeginOffset>3032</BeginOffset><EndOffset>3081</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>uğraşırken</Text><BeginOffset>3036</BeginOffset><EndOffset>3046</EndOffset></Span></Conn>
    <Arg1><Span><Text>gökyüzünden bir pat pat sesi geldi</Text><BeginOffset>3047</BeginOffset><EndOffset>3081</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Biz uğraşırken</Text><BeginOffset>3032</BeginOffset><EndOffset>3046</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>gökyüzünden bir pat pat sesi geldi</Text><BeginOffset>3047</BeginOffset><EndOffset>3081</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Başımızı kaldırdık</Text><BeginOffset>3083</BeginOffset><EndOffset>3101</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Başımızı kaldırdık</Text><BeginOffset>3083</BeginOffset><EndOffset>3101</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Beyaz bir helikopter, hayli yüksekten, baraj istikametine doğru gidiyordu</Text><BeginOffset>3103</BeginOffset><EndOffset>3176</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>Meğer</Text><BeginOffset>3178</BeginOffset><EndOffset>3183</EndOffset></Span></Conn>
    <Arg1><Span><Text>Beyaz bir helikopter, hayli yüksekten, baraj istikametine doğru gidiyordu</Text><BeginOffset>3103</BeginOffset><EndOffset>3176</EndOffset></Span></Arg1>
    <Arg2><Span><Text>valilik yolda büyük bir çukur bulunduğunu haber almış ve programı son dakikada değiştirmiş</Text><BeginOffset>3184</BeginOffset><EndOffset>3274</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3238</BeginOffset><EndOffset>3240</EndOffset></Span></Conn>
    <Arg1><Span><Text>Meğer valilik yolda büyük bir çukur bulunduğunu haber almış</Text><BeginOffset>3178</BeginOffset><EndOffset>3237</EndOffset></Span></Arg1>
    <Arg2><Span><Text>programı son dakikada değiştirmiş</Text><BeginOffset>3241</BeginOffset><EndOffset>3274</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Meğer valilik yolda büyük bir çukur bulunduğunu haber almış</Text><BeginOffset>3178</BeginOffset><EndOffset>3237</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ve programı son dakikada değiştirmiş</Text><BeginOffset>3238</BeginOffset><EndOffset>3274</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Meğer valilik yolda büyük bir çukur bulunduğunu haber almış ve programı son dakikada değiştirmiş</Text><BeginOffset>3178</BeginOffset><EndOffset>3274</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kimseden çıt çıkmadı</Text><BeginOffset>3276</BeginOffset><EndOffset>3296</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Exception: Arg2-as-excpt" type="EXPLICIT">
    <Conn><Span><Text>Yalnız</Text><BeginOffset>3298</BeginOffset><EndOffset>3304</EndOffset></Span></Conn>
    <Arg1><Span><Text>Kimseden çıt çıkmadı</Text><BeginOffset>3276</BeginOffset><EndOffset>3296</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hamdi Bey, belediyenin balkonuna fırlayıp iki elini boru yaptı ve nutkunu göğe doğru, eksiksiz okudu</Text><BeginOffset>3305</BeginOffset><EndOffset>3405</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>fırlayıp</Text><BeginOffset>3338</BeginOffset><EndOffset>3346</EndOffset></Span></Conn>
    <Arg1><Span><Text>iki elini boru yaptı</Text><BeginOffset>3347</BeginOffset><EndOffset>3367</EndOffset></Span></Arg1>
    <Arg2><Span><Text>belediyenin balkonuna fırlayıp</Text><BeginOffset>3316</BeginOffset><EndOffset>3346</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3368</BeginOffset><EndOffset>3370</EndOffset></Span></Conn>
    <Arg1><Span><Text>Yalnız Hamdi Bey, belediyenin balkonuna fırlayıp iki elini boru yaptı</Text><BeginOffset>3298</BeginOffset><EndOffset>3367</EndOffset></Span></Arg1>
    <Arg2><Span><Text>nutkunu göğe doğru, eksiksiz okudu</Text><BeginOffset>3371</BeginOffset><EndOffset>3405</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Level-of-detail: Arg2-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Hatta</Text><BeginOffset>3407</BeginOffset><EndOffset>3412</EndOffset></Span></Conn>
    <Arg1><Span><Text>ve nutkunu göğe doğru, eksiksiz okudu</Text><BeginOffset>3368</BeginOffset><EndOffset>3405</EndOffset></Span></Arg1>
    <Arg2><Span><Text>vakit arttığı için iki kere okudu</Text><BeginOffset>3413</BeginOffset><EndOffset>3446</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>3427</BeginOffset><EndOffset>3431</EndOffset></Span></Conn>
    <Arg1><Span><Text>iki kere okudu</Text><BeginOffset>3432</BeginOffset><EndOffset>3446</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hatta vakit arttığı</Text><BeginOffset>3407</BeginOffset><EndOffset>3426</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Hatta vakit arttığı için iki kere okudu</Text><BeginOffset>3407</BeginOffset><EndOffset>3446</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Emeklerimizin büsbütün boşa gittiğini söylersem haksızlık etmiş olurum</Text><BeginOffset>3448</BeginOffset><EndOffset>3518</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>söylersem</Text><BeginOffset>3486</BeginOffset><EndOffset>3495</EndOffset></Span></Conn>
    <Arg1><Span><Text>haksızlık etmiş olurum</Text><BeginOffset>3496</BeginOffset><EndOffset>3518</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Emeklerimizin büsbütün boşa gittiğini söylersem</Text><BeginOffset>3448</BeginOffset><EndOffset>3495</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause+Belief: Reason+Belief" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Emeklerimizin büsbütün boşa gittiğini söylersem haksızlık etmiş olurum</Text><BeginOffset>3448</BeginOffset><EndOffset>3518</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bakan yukarıdan, yarısı sapsarı, yarısı harap kasabamızı görmüş ve yanındakilere bunun sebebini sormuş. Müsteşar, bilmediğini söyleyeceğine heyelan demiş. Bunun sonucunda iki ay geçmeden sol taraf afet bölgesi ilan edildi</Text><BeginOffset>3520</BeginOffset><EndOffset>3741</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3584</BeginOffset><EndOffset>3586</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bakan yukarıdan, yarısı sapsarı, yarısı harap kasabamızı görmüş</Text><BeginOffset>3520</BeginOffset><EndOffset>3583</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yanındakilere bunun sebebini sormuş</Text><BeginOffset>3587</BeginOffset><EndOffset>3622</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>ve yanındakilere bunun sebebini sormuş</Text><BeginOffset>3584</BeginOffset><EndOffset>3622</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Müsteşar, bilmediğini söyleyeceğine heyelan demiş</Text><BeginOffset>3624</BeginOffset><EndOffset>3673</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Substitution: Arg1-as-subst" type="EXPLICIT">
    <Conn><Span><Text>söyleyeceğine</Text><BeginOffset>3646</BeginOffset><EndOffset>3659</EndOffset></Span></Conn>
    <Arg1><Span><Text>heyelan demiş</Text><BeginOffset>3660</BeginOffset><EndOffset>3673</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bilmediğini söyleyeceğine</Text><BeginOffset>3634</BeginOffset><EndOffset>3659</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Contingency: Cause: Result" type="ALTLEX">
    <Conn><Span><Text>Bunun sonucunda</Text><BeginOffset>3675</BeginOffset><EndOffset>3690</EndOffset></Span></Conn>
    <Arg1><Span><Text>Müsteşar, bilmediğini söyleyeceğine heyelan demiş</Text><BeginOffset>3624</BeginOffset><EndOffset>3673</EndOffset></Span></Arg1>
    <Arg2><Span><Text>iki ay geçmeden sol taraf afet bölgesi ilan edildi</Text><BeginOffset>3691</BeginOffset><EndOffset>3741</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>geçmeden</Text><BeginOffset>3698</BeginOffset><EndOffset>3706</EndOffset></Span></Conn>
    <Arg1><Span><Text>sol taraf afet bölgesi ilan edildi</Text><BeginOffset>3707</BeginOffset><EndOffset>3741</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunun sonucunda iki ay geçmeden</Text><BeginOffset>3675</BeginOffset><EndOffset>3706</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Bunun sonucunda iki ay geçmeden sol taraf afet bölgesi ilan edildi</Text><BeginOffset>3675</BeginOffset><EndOffset>3741</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hepimize kasabanın üç kilometre dışında, yepyeni afet evleri yaptılar</Text><BeginOffset>3743</BeginOffset><EndOffset>3812</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Hepimize kasabanın üç kilometre dışında, yepyeni afet evleri yaptılar</Text><BeginOffset>3743</BeginOffset><EndOffset>3812</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Evler gayet güzel, manzarası da var</Text><BeginOffset>3814</BeginOffset><EndOffset>3849</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>3843</BeginOffset><EndOffset>3845</EndOffset></Span></Conn>
    <Arg1><Span><Text>Evler gayet güzel</Text><BeginOffset>3814</BeginOffset><EndOffset>3831</EndOffset></Span></Arg1>
    <Arg2><Span><Text>manzarası</Text><BeginOffset>3833</BeginOffset><EndOffset>3842</EndOffset></Span><Span><Text>var</Text><BeginOffset>3846</BeginOffset><EndOffset>3849</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="fiction" sense="Expansion: Exception: Arg2-as-excpt" type="EXPLICIT">
    <Conn><Span><Text>Yalnız</Text><BeginOffset>3851</BeginOffset><EndOffset>3857</EndOffset></Span></Conn>
    <Arg1><Span><Text>Evler gayet güzel, manzarası da var</Text><BeginOffset>3814</BeginOffset><EndOffset>3849</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kanalizasyonu yok</Text><BeginOffset>3858</BeginOffset><EndOffset>3875</EndOffset></Span></Arg2>
  </Relation>
</Document>
