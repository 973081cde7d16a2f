<?xml version="1.0" encoding="UTF-8"?>
<Document labels="model-labelled">
  <Relation genre="memoir" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>İmtihanı kazandığımı bildiren sarı zarf köye, harmanın en civcivli gününde, orman bekçisinin heybesinde geldi</Text><BeginOffset>15</BeginOffset><EndOffset>124</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Evde benden başka okuma bilen olmadığı için kendi müjdemi kendim okudum</Text><BeginOffset>126</BeginOffset><EndOffset>197</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>için</Text><BeginOffset>165</BeginOffset><EndOffset>169</EndOffset></Span></Conn>
    <Arg1><Span><Text>kendi müjdemi kendim okudum</Text><BeginOffset>170</BeginOffset><EndOffset>197</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Evde benden başka okuma bilen olmadığı</Text><BeginOffset>126</BeginOffset><EndOffset>164</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Concession: Arg2-as-denier" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>İmtihanı kazandığımı bildiren sarı zarf köye, harmanın en civcivli gününde, orman bekçisinin heybesinde geldi. Evde benden başka okuma bilen olmadığı için kendi müjdemi kendim okudum</Text><BeginOffset>15</BeginOffset><EndOffset>197</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dedem, kız kısmının devlet kapısında yatıp kalkmasını duyulmuş şey saymıyordu</Text><BeginOffset>199</BeginOffset><EndOffset>276</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ise</Text><BeginOffset>284</BeginOffset><EndOffset>287</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dedem, kız kısmının devlet kapısında yatıp kalkmasını duyulmuş şey saymıyordu</Text><BeginOffset>199</BeginOffset><EndOffset>276</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Babam</Text><BeginOffset>278</BeginOffset><EndOffset>283</EndOffset></Span><Span><Text>onun yanında fikir beyan edecek yaşa kırkında bile gelmemişti</Text><BeginOffset>288</BeginOffset><EndOffset>349</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Dedem, kız kısmının devlet kapısında yatıp kalkmasını duyulmuş şey saymıyordu. Babam ise onun yanında fikir beyan edecek yaşa kırkında bile gelmemişti</Text><BeginOffset>199</BeginOffset><EndOffset>349</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Mesele üç hafta sürüncemede kaldı</Text><BeginOffset>351</BeginOffset><EndOffset>384</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>Sonunda</Text><BeginOffset>386</BeginOffset><EndOffset>393</EndOffset></Span></Conn>
    <Arg1><Span><Text>Mesele üç hafta sürüncemede kaldı</Text><BeginOffset>351</BeginOffset><EndOffset>384</EndOffset></Span></Arg1>
    <Arg2><Span><Text>annem, gelinliğinden kalan tek bileziği bozdurmak suretiyle tartışmayı bitirdi</Text><BeginOffset>394</BeginOffset><EndOffset>472</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>suretiyle</Text><BeginOffset>444</BeginOffset><EndOffset>453</EndOffset></Span></Conn>
    <Arg1><Span><Text>tartışmayı bitirdi</Text><BeginOffset>454</BeginOffset><EndOffset>472</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sonunda annem, gelinliğinden kalan tek bileziği bozdurmak</Text><BeginOffset>386</BeginOffset><EndOffset>443</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Sonunda annem, gelinliğinden kalan tek bileziği bozdurmak suretiyle tartışmayı bitirdi</Text><BeginOffset>386</BeginOffset><EndOffset>472</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Zarftan çıkan listedeki iki gecelik, bir havlu ve tahta bavul o parayla alındı</Text><BeginOffset>474</BeginOffset><EndOffset>552</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Exception: Arg2-as-excpt" type="IMPLICIT" inserted="yalnız">
    <Conn/>
    <Arg1><Span><Text>Zarftan çıkan listedeki iki gecelik, bir havlu ve tahta bavul o parayla alındı</Text><BeginOffset>474</BeginOffset><EndOffset>552</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Diş fırçasının ne olduğunu bilemediğimizden onu listeden çıkardık</Text><BeginOffset>554</BeginOffset><EndOffset>619</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>bilemediğimizden</Text><BeginOffset>581</BeginOffset><EndOffset>597</EndOffset></Span></Conn>
    <Arg1><Span><Text>onu listeden çıkardık</Text><BeginOffset>598</BeginOffset><EndOffset>619</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Diş fırçasının ne olduğunu bilemediğimizden</Text><BeginOffset>554</BeginOffset><EndOffset>597</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Diş fırçasının ne olduğunu bilemediğimizden onu listeden çıkardık</Text><BeginOffset>554</BeginOffset><EndOffset>619</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kız İlköğretmen Okulu, şehrin dışında, kavaklarla çevrili üç sarı binadan ibaretti</Text><BeginOffset>621</BeginOffset><EndOffset>703</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Kız İlköğretmen Okulu, şehrin dışında, kavaklarla çevrili üç sarı binadan ibaretti</Text><BeginOffset>621</BeginOffset><EndOffset>703</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kapıdan girer girmez saçlarımızı kulak hizasından kestiler, ardından her birimize bir numara verdiler</Text><BeginOffset>705</BeginOffset><EndOffset>806</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>girer girmez</Text><BeginOffset>713</BeginOffset><EndOffset>725</EndOffset></Span></Conn>
    <Arg1><Span><Text>saçlarımızı kulak hizasından kestiler</Text><BeginOffset>726</BeginOffset><EndOffset>763</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kapıdan girer girmez</Text><BeginOffset>705</BeginOffset><EndOffset>725</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>ardından</Text><BeginOffset>765</BeginOffset><EndOffset>773</EndOffset></Span></Conn>
    <Arg1><Span><Text>saçlarımızı kulak hizasından kestiler</Text><BeginOffset>726</BeginOffset><EndOffset>763</EndOffset></Span></Arg1>
    <Arg2><Span><Text>her birimize bir numara verdiler</Text><BeginOffset>774</BeginOffset><EndOffset>806</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="böylece">
    <Conn/>
    <Arg1><Span><Text>ardından her birimize bir numara verdiler</Text><BeginOffset>765</BeginOffset><EndOffset>806</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben 412 oldum</Text><BeginOffset>808</BeginOffset><EndOffset>821</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ben 412 oldum</Text><BeginOffset>808</BeginOffset><EndOffset>821</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Altı yıl boyunca çorabımın koncunda, yastığımın kılıfında, yemekhanedeki bardağımın dibinde bu rakam yazılı durdu</Text><BeginOffset>823</BeginOffset><EndOffset>936</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="öyle ki">
    <Conn/>
    <Arg1><Span><Text>Altı yıl boyunca çorabımın koncunda, yastığımın kılıfında, yemekhanedeki bardağımın dibinde bu rakam yazılı durdu</Text><BeginOffset>823</BeginOffset><EndOffset>936</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bugün bile bir otelde o numaralı odanın önünden geçerken içeride bana ait bir şey varmış gibi duraklarım</Text><BeginOffset>938</BeginOffset><EndOffset>1042</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>geçerken</Text><BeginOffset>986</BeginOffset><EndOffset>994</EndOffset></Span></Conn>
    <Arg1><Span><Text>içeride bana ait bir şey varmış gibi duraklarım</Text><BeginOffset>995</BeginOffset><EndOffset>1042</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bugün bile bir otelde o numaralı odanın önünden geçerken</Text><BeginOffset>938</BeginOffset><EndOffset>994</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Similarity" type="EXPLICIT">
    <Conn><Span><Text>gibi</Text><BeginOffset>1027</BeginOffset><EndOffset>1031</EndOffset></Span></Conn>
    <Arg1><Span><Text>duraklarım</Text><BeginOffset>1032</BeginOffset><EndOffset>1042</EndOffset></Span></Arg1>
    <Arg2><Span><Text>içeride bana ait bir şey varmış</Text><BeginOffset>995</BeginOffset><EndOffset>1026</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bugün bile bir otelde o numaralı odanın önünden geçerken içeride bana ait bir şey varmış gibi duraklarım</Text><BeginOffset>938</BeginOffset><EndOffset>1042</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yatakhanede kırk kişiydik</Text><BeginOffset>1044</BeginOffset><EndOffset>1069</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Yatakhanede kırk kişiydik</Text><BeginOffset>1044</BeginOffset><EndOffset>1069</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Işıklar söndükten sonra bir köşeden ince bir burun çekme sesi başlar, ranzadan ranzaya yayılırdı</Text><BeginOffset>1071</BeginOffset><EndOffset>1167</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>sonra</Text><BeginOffset>1089</BeginOffset><EndOffset>1094</EndOffset></Span></Conn>
    <Arg1><Span><Text>bir köşeden ince bir burun çekme sesi başlar, ranzadan ranzaya yayılırdı</Text><BeginOffset>1095</BeginOffset><EndOffset>1167</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Işıklar söndükten</Text><BeginOffset>1071</BeginOffset><EndOffset>1088</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>bir köşeden ince bir burun çekme sesi başlar</Text><BeginOffset>1095</BeginOffset><EndOffset>1139</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ranzadan ranzaya yayılırdı</Text><BeginOffset>1141</BeginOffset><EndOffset>1167</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Işıklar söndükten sonra bir köşeden ince bir burun çekme sesi başlar, ranzadan ranzaya yayılırdı</Text><BeginOffset>1071</BeginOffset><EndOffset>1167</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Sabahleyin kimse kimsenin gözüne bakmazdı</Text><BeginOffset>1169</BeginOffset><EndOffset>1210</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Sabahleyin kimse kimsenin gözüne bakmazdı</Text><BeginOffset>1169</BeginOffset><EndOffset>1210</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Müdiremiz Mediha Hanım, Cumhuriyet'in ilk muallimlerinden, baston yutmuş gibi yürüyen, kır topuzlu bir kadındı</Text><BeginOffset>1212</BeginOffset><EndOffset>1322</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Similarity" type="EXPLICIT">
    <Conn><Span><Text>gibi</Text><BeginOffset>1285</BeginOffset><EndOffset>1289</EndOffset></Span></Conn>
    <Arg1><Span><Text>yürüyen, kır topuzlu bir kadındı</Text><BeginOffset>1290</BeginOffset><EndOffset>1322</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Müdiremiz Mediha Hanım, Cumhuriyet'in ilk muallimlerinden, baston yutmuş</Text><BeginOffset>1212</BeginOffset><EndOffset>1284</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Müdiremiz Mediha Hanım, Cumhuriyet'in ilk muallimlerinden, baston yutmuş gibi yürüyen, kır topuzlu bir kadındı</Text><BeginOffset>1212</BeginOffset><EndOffset>1322</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bizim çoktan unuttuğumuz, daha doğrusu hiç öğrenmediğimiz bir Türkçeyle konuşurdu</Text><BeginOffset>1324</BeginOffset><EndOffset>1405</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Bizim çoktan unuttuğumuz, daha doğrusu hiç öğrenmediğimiz bir Türkçeyle konuşurdu</Text><BeginOffset>1324</BeginOffset><EndOffset>1405</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Pazartesi nutukları hep aynı cümleyle biterdi</Text><BeginOffset>1407</BeginOffset><EndOffset>1452</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Pazartesi nutukları hep aynı cümleyle biterdi</Text><BeginOffset>1407</BeginOffset><EndOffset>1452</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu millet sizi kendi lokmasından keserek okutuyor, binaenaleyh hasta olmaya dahi hakkınız yoktur</Text><BeginOffset>1455</BeginOffset><EndOffset>1551</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>keserek</Text><BeginOffset>1488</BeginOffset><EndOffset>1495</EndOffset></Span></Conn>
    <Arg1><Span><Text>okutuyor</Text><BeginOffset>1496</BeginOffset><EndOffset>1504</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bu millet sizi kendi lokmasından keserek</Text><BeginOffset>1455</BeginOffset><EndOffset>1495</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>binaenaleyh</Text><BeginOffset>1506</BeginOffset><EndOffset>1517</EndOffset></Span></Conn>
    <Arg1><Span><Text>Bu millet sizi kendi lokmasından keserek okutuyor</Text><BeginOffset>1455</BeginOffset><EndOffset>1504</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hasta olmaya dahi hakkınız yoktur</Text><BeginOffset>1518</BeginOffset><EndOffset>1551</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Level-of-detail: Arg2-as-detail" type="EXPLICIT">
    <Conn><Span><Text>Filhakika</Text><BeginOffset>1554</BeginOffset><EndOffset>1563</EndOffset></Span></Conn>
    <Arg1><Span><Text>binaenaleyh hasta olmaya dahi hakkınız yoktur</Text><BeginOffset>1506</BeginOffset><EndOffset>1551</EndOffset></Span></Arg1>
    <Arg2><Span><Text>revire düşen pek olmazdı</Text><BeginOffset>1564</BeginOffset><EndOffset>1588</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Reason" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Filhakika revire düşen pek olmazdı</Text><BeginOffset>1554</BeginOffset><EndOffset>1588</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ateşimiz çıksa da saklar, derse girerdik</Text><BeginOffset>1590</BeginOffset><EndOffset>1630</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>çıksa da</Text><BeginOffset>1599</BeginOffset><EndOffset>1607</EndOffset></Span></Conn>
    <Arg1><Span><Text>saklar, derse girerdik</Text><BeginOffset>1608</BeginOffset><EndOffset>1630</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ateşimiz çıksa</Text><BeginOffset>1590</BeginOffset><EndOffset>1604</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>saklar</Text><BeginOffset>1608</BeginOffset><EndOffset>1614</EndOffset></Span></Arg1>
    <Arg2><Span><Text>derse girerdik</Text><BeginOffset>1616</BeginOffset><EndOffset>1630</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Ateşimiz çıksa da saklar, derse girerdik</Text><BeginOffset>1590</BeginOffset><EndOffset>1630</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Onun güldüğünü gören yoktu</Text><BeginOffset>1632</BeginOffset><EndOffset>1658</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ayrıca">
    <Conn/>
    <Arg1><Span><Text>Onun güldüğünü gören yoktu</Text><BeginOffset>1632</BeginOffset><EndOffset>1658</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hakkında bildiğimiz tek hususi şey, nişanlısının Kore'den dönmediği yolundaki bir rivayetti</Text><BeginOffset>1660</BeginOffset><EndOffset>1751</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Hakkında bildiğimiz tek hususi şey, nişanlısının Kore'den dönmediği yolundaki bir rivayetti</Text><BeginOffset>1660</BeginOffset><EndOffset>1751</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kasım sonunda kaçmaya karar verdim</Text><BeginOffset>1753</BeginOffset><EndOffset>1787</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Kasım sonunda kaçmaya karar verdim</Text><BeginOffset>1753</BeginOffset><EndOffset>1787</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Belli bir sebebi yoktu</Text><BeginOffset>1789</BeginOffset><EndOffset>1811</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Belli bir sebebi yoktu</Text><BeginOffset>1789</BeginOffset><EndOffset>1811</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Dayak yememiştim, aç da değildim</Text><BeginOffset>1813</BeginOffset><EndOffset>1845</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>da</Text><BeginOffset>1834</BeginOffset><EndOffset>1836</EndOffset></Span></Conn>
    <Arg1><Span><Text>Dayak yememiştim</Text><BeginOffset>1813</BeginOffset><EndOffset>1829</EndOffset></Span></Arg1>
    <Arg2><Span><Text>aç</Text><BeginOffset>1831</BeginOffset><EndOffset>1833</EndOffset></Span><Span><Text>değildim</Text><BeginOffset>1837</BeginOffset><EndOffset>1845</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Substitution: Arg2-as-subst" type="EXPLICIT">
    <Conn><Span><Text>Aksine</Text><BeginOffset>1847</BeginOffset><EndOffset>1853</EndOffset></Span></Conn>
    <Arg1><Span><Text>aç da değildim</Text><BeginOffset>1831</BeginOffset><EndOffset>1845</EndOffset></Span></Arg1>
    <Arg2><Span><Text>ömrümde ilk defa günde üç öğün sofraya oturuyordum</Text><BeginOffset>1855</BeginOffset><EndOffset>1905</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Exception: Arg2-as-excpt" type="EXPLICIT">
    <Conn><Span><Text>Yalnızca</Text><BeginOffset>1907</BeginOffset><EndOffset>1915</EndOffset></Span></Conn>
    <Arg1><Span><Text>Belli bir sebebi yoktu. Dayak yememiştim, aç da değildim. Aksine, ömrümde ilk defa günde üç öğün sofraya oturuyordum</Text><BeginOffset>1789</BeginOffset><EndOffset>1905</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bir akşam mütalaada annemin yüzünü gözümün önüne getirememiştim</Text><BeginOffset>1917</BeginOffset><EndOffset>1980</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Yalnızca, bir akşam mütalaada annemin yüzünü gözümün önüne getirememiştim</Text><BeginOffset>1907</BeginOffset><EndOffset>1980</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ertesi sabah ortalık ağarmadan çamaşırhanenin penceresinden atlayıp istasyonun yolunu tuttum</Text><BeginOffset>1982</BeginOffset><EndOffset>2074</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="EXPLICIT">
    <Conn><Span><Text>ağarmadan</Text><BeginOffset>2003</BeginOffset><EndOffset>2012</EndOffset></Span></Conn>
    <Arg1><Span><Text>çamaşırhanenin penceresinden atlayıp istasyonun yolunu tuttum</Text><BeginOffset>2013</BeginOffset><EndOffset>2074</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ertesi sabah ortalık ağarmadan</Text><BeginOffset>1982</BeginOffset><EndOffset>2012</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>atlayıp</Text><BeginOffset>2042</BeginOffset><EndOffset>2049</EndOffset></Span></Conn>
    <Arg1><Span><Text>istasyonun yolunu tuttum</Text><BeginOffset>2050</BeginOffset><EndOffset>2074</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çamaşırhanenin penceresinden atlayıp</Text><BeginOffset>2013</BeginOffset><EndOffset>2049</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Ertesi sabah ortalık ağarmadan çamaşırhanenin penceresinden atlayıp istasyonun yolunu tuttum</Text><BeginOffset>1982</BeginOffset><EndOffset>2074</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Cebimde on beş kuruşla iki dilim ekmek vardı</Text><BeginOffset>2076</BeginOffset><EndOffset>2120</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="IMPLICIT" inserted="üstelik">
    <Conn/>
    <Arg1><Span><Text>Cebimde on beş kuruşla iki dilim ekmek vardı</Text><BeginOffset>2076</BeginOffset><EndOffset>2120</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Köyümüzden tren geçmediğini hiç hesaba katmamıştım</Text><BeginOffset>2122</BeginOffset><EndOffset>2172</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Köyümüzden tren geçmediğini hiç hesaba katmamıştım</Text><BeginOffset>2122</BeginOffset><EndOffset>2172</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bekleme salonundaki sönük sobanın dibinde, ne yapacağımı bilmeksizin öğleye kadar oturdum</Text><BeginOffset>2174</BeginOffset><EndOffset>2263</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>bilmeksizin</Text><BeginOffset>2231</BeginOffset><EndOffset>2242</EndOffset></Span></Conn>
    <Arg1><Span><Text>öğleye kadar oturdum</Text><BeginOffset>2243</BeginOffset><EndOffset>2263</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bekleme salonundaki sönük sobanın dibinde, ne yapacağımı bilmeksizin</Text><BeginOffset>2174</BeginOffset><EndOffset>2242</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Bekleme salonundaki sönük sobanın dibinde, ne yapacağımı bilmeksizin öğleye kadar oturdum</Text><BeginOffset>2174</BeginOffset><EndOffset>2263</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kapı açılıp da içeri Mediha Hanım girince öleceğimi sandım</Text><BeginOffset>2265</BeginOffset><EndOffset>2323</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>açılıp da</Text><BeginOffset>2270</BeginOffset><EndOffset>2279</EndOffset></Span></Conn>
    <Arg1><Span><Text>içeri Mediha Hanım girince</Text><BeginOffset>2280</BeginOffset><EndOffset>2306</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kapı açılıp</Text><BeginOffset>2265</BeginOffset><EndOffset>2276</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Succession; Contingency: Cause: Reason" type="EXPLICIT">
    <Conn><Span><Text>girince</Text><BeginOffset>2299</BeginOffset><EndOffset>2306</EndOffset></Span></Conn>
    <Arg1><Span><Text>öleceğimi sandım</Text><BeginOffset>2307</BeginOffset><EndOffset>2323</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kapı açılıp da içeri Mediha Hanım girince</Text><BeginOffset>2265</BeginOffset><EndOffset>2306</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Kapı açılıp da içeri Mediha Hanım girince öleceğimi sandım</Text><BeginOffset>2265</BeginOffset><EndOffset>2323</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Paltosunun etekleri dizine kadar çamur içindeydi</Text><BeginOffset>2325</BeginOffset><EndOffset>2373</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Paltosunun etekleri dizine kadar çamur içindeydi</Text><BeginOffset>2325</BeginOffset><EndOffset>2373</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bağırmadı; eldivenlerini çıkardı ve yanıma oturdu</Text><BeginOffset>2375</BeginOffset><EndOffset>2424</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Substitution: Arg2-as-subst" type="IMPLICIT" inserted="bunun yerine">
    <Conn/>
    <Arg1><Span><Text>Bağırmadı</Text><BeginOffset>2375</BeginOffset><EndOffset>2384</EndOffset></Span></Arg1>
    <Arg2><Span><Text>eldivenlerini çıkardı ve yanıma oturdu</Text><BeginOffset>2386</BeginOffset><EndOffset>2424</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>2408</BeginOffset><EndOffset>2410</EndOffset></Span></Conn>
    <Arg1><Span><Text>eldivenlerini çıkardı</Text><BeginOffset>2386</BeginOffset><EndOffset>2407</EndOffset></Span></Arg1>
    <Arg2><Span><Text>yanıma oturdu</Text><BeginOffset>2411</BeginOffset><EndOffset>2424</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>eldivenlerini çıkardı ve yanıma oturdu</Text><BeginOffset>2386</BeginOffset><EndOffset>2424</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Uzun bir sessizlikten sonra, gişedeki memura duyurmak istemiyormuşçasına alçak bir sesle derdimi sordu</Text><BeginOffset>2426</BeginOffset><EndOffset>2528</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Similarity" type="EXPLICIT">
    <Conn><Span><Text>istemiyormuşçasına</Text><BeginOffset>2480</BeginOffset><EndOffset>2498</EndOffset></Span></Conn>
    <Arg1><Span><Text>alçak bir sesle derdimi sordu</Text><BeginOffset>2499</BeginOffset><EndOffset>2528</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Uzun bir sessizlikten sonra, gişedeki memura duyurmak istemiyormuşçasına</Text><BeginOffset>2426</BeginOffset><EndOffset>2498</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="EXPLICIT">
    <Conn><Span><Text>de</Text><BeginOffset>2534</BeginOffset><EndOffset>2536</EndOffset></Span></Conn>
    <Arg1><Span><Text>Uzun bir sessizlikten sonra, gişedeki memura duyurmak istemiyormuşçasına alçak bir sesle derdimi sordu</Text><BeginOffset>2426</BeginOffset><EndOffset>2528</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Ben</Text><BeginOffset>2530</BeginOffset><EndOffset>2533</EndOffset></Span><Span><Text>anlattım</Text><BeginOffset>2537</BeginOffset><EndOffset>2545</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause: Result" type="IMPLICIT" inserted="bunun üzerine">
    <Conn/>
    <Arg1><Span><Text>Ben de anlattım</Text><BeginOffset>2530</BeginOffset><EndOffset>2545</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çantasından küçük bir ayna çıkarıp yüzüme tuttu</Text><BeginOffset>2547</BeginOffset><EndOffset>2594</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>çıkarıp</Text><BeginOffset>2574</BeginOffset><EndOffset>2581</EndOffset></Span></Conn>
    <Arg1><Span><Text>yüzüme tuttu</Text><BeginOffset>2582</BeginOffset><EndOffset>2594</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çantasından küçük bir ayna çıkarıp</Text><BeginOffset>2547</BeginOffset><EndOffset>2581</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="IMPLICIT" inserted="ve">
    <Conn/>
    <Arg1><Span><Text>Çantasından küçük bir ayna çıkarıp yüzüme tuttu</Text><BeginOffset>2547</BeginOffset><EndOffset>2594</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kayıt günü validenizi görmüştüm," dedi</Text><BeginOffset>2597</BeginOffset><EndOffset>2635</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Level-of-detail: Arg2-as-detail" type="IMPLICIT" inserted="şöyle ki">
    <Conn/>
    <Arg1><Span><Text>Kayıt günü validenizi görmüştüm," dedi</Text><BeginOffset>2597</BeginOffset><EndOffset>2635</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Kaşlar aynen bunlardır, çene biraz daha sivridir</Text><BeginOffset>2638</BeginOffset><EndOffset>2686</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Contrast" type="IMPLICIT" inserted="ama">
    <Conn/>
    <Arg1><Span><Text>Kaşlar aynen bunlardır</Text><BeginOffset>2638</BeginOffset><EndOffset>2660</EndOffset></Span></Arg1>
    <Arg2><Span><Text>çene biraz daha sivridir</Text><BeginOffset>2662</BeginOffset><EndOffset>2686</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause+SpeechAct: Result+SpeechAct" type="IMPLICIT" inserted="bu yüzden">
    <Conn/>
    <Arg1><Span><Text>Kaşlar aynen bunlardır, çene biraz daha sivridir</Text><BeginOffset>2638</BeginOffset><EndOffset>2686</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir daha unutursanız istasyona kadar zahmet etmeyiniz</Text><BeginOffset>2688</BeginOffset><EndOffset>2741</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Condition: Arg2-as-cond" type="EXPLICIT">
    <Conn><Span><Text>unutursanız</Text><BeginOffset>2697</BeginOffset><EndOffset>2708</EndOffset></Span></Conn>
    <Arg1><Span><Text>istasyona kadar zahmet etmeyiniz</Text><BeginOffset>2709</BeginOffset><EndOffset>2741</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bir daha unutursanız</Text><BeginOffset>2688</BeginOffset><EndOffset>2708</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>Kayıt günü validenizi görmüştüm," dedi. "Kaşlar aynen bunlardır, çene biraz daha sivridir. Bir daha unutursanız istasyona kadar zahmet etmeyiniz</Text><BeginOffset>2597</BeginOffset><EndOffset>2741</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Okula yan yana, tek kelime konuşmadan döndük</Text><BeginOffset>2744</BeginOffset><EndOffset>2788</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Manner: Arg2-as-manner" type="EXPLICIT">
    <Conn><Span><Text>konuşmadan</Text><BeginOffset>2771</BeginOffset><EndOffset>2781</EndOffset></Span></Conn>
    <Arg1><Span><Text>döndük</Text><BeginOffset>2782</BeginOffset><EndOffset>2788</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Okula yan yana, tek kelime konuşmadan</Text><BeginOffset>2744</BeginOffset><EndOffset>2781</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Okula yan yana, tek kelime konuşmadan döndük</Text><BeginOffset>2744</BeginOffset><EndOffset>2788</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Talimatnameye göre firarın cezası okuldan atılmak olduğu halde o günün yoklama defterine "müdire refakatinde dişçide" yazılmıştı</Text><BeginOffset>2790</BeginOffset><EndOffset>2918</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Concession: Arg1-as-denier" type="EXPLICIT">
    <Conn><Span><Text>halde</Text><BeginOffset>2847</BeginOffset><EndOffset>2852</EndOffset></Span></Conn>
    <Arg1><Span><Text>o günün yoklama defterine "müdire refakatinde dişçide" yazılmıştı</Text><BeginOffset>2853</BeginOffset><EndOffset>2918</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Talimatnameye göre firarın cezası okuldan atılmak olduğu</Text><BeginOffset>2790</BeginOffset><EndOffset>2846</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Talimatnameye göre firarın cezası okuldan atılmak olduğu halde o günün yoklama defterine "müdire refakatinde dişçide" yazılmıştı</Text><BeginOffset>2790</BeginOffset><EndOffset>2918</EndOffset></Span></Arg1>
    <Arg2><Span><Text>O kış bana mandolin çalmayı, çatalı sol elle tutmayı ve ağlayan birinin yanında susmayı öğrettiler</Text><BeginOffset>2920</BeginOffset><EndOffset>3018</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Precedence" type="IMPLICIT" inserted="sonra">
    <Conn/>
    <Arg1><Span><Text>O kış bana mandolin çalmayı, çatalı sol elle tutmayı ve ağlayan birinin yanında susmayı öğrettiler</Text><BeginOffset>2920</BeginOffset><EndOffset>3018</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yaz tatilinde köye döndüğüm zaman annem beni şosenin başında bekliyordu</Text><BeginOffset>3020</BeginOffset><EndOffset>3091</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Synchronous" type="EXPLICIT">
    <Conn><Span><Text>zaman</Text><BeginOffset>3048</BeginOffset><EndOffset>3053</EndOffset></Span></Conn>
    <Arg1><Span><Text>annem beni şosenin başında bekliyordu</Text><BeginOffset>3054</BeginOffset><EndOffset>3091</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yaz tatilinde köye döndüğüm</Text><BeginOffset>3020</BeginOffset><EndOffset>3047</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Yaz tatilinde köye döndüğüm zaman annem beni şosenin başında bekliyordu</Text><BeginOffset>3020</BeginOffset><EndOffset>3091</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Yüzüne uzun uzun baktım</Text><BeginOffset>3093</BeginOffset><EndOffset>3116</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Yüzüne uzun uzun baktım</Text><BeginOffset>3093</BeginOffset><EndOffset>3116</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Müdire Hanım yanılmıştı; annemin kaşları benimkilere hiç benzemiyordu</Text><BeginOffset>3118</BeginOffset><EndOffset>3187</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause+Belief: Reason+Belief" type="IMPLICIT" inserted="çünkü">
    <Conn/>
    <Arg1><Span><Text>Müdire Hanım yanılmıştı</Text><BeginOffset>3118</BeginOffset><EndOffset>3141</EndOffset></Span></Arg1>
    <Arg2><Span><Text>annemin kaşları benimkilere hiç benzemiyordu</Text><BeginOffset>3143</BeginOffset><EndOffset>3187</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>Zaten</Text><BeginOffset>3189</BeginOffset><EndOffset>3194</EndOffset></Span></Conn>
    <Arg1><Span><Text>Müdire Hanım yanılmıştı; annemin kaşları benimkilere hiç benzemiyordu</Text><BeginOffset>3118</BeginOffset><EndOffset>3187</EndOffset></Span></Arg1>
    <Arg2><Span><Text>kayıt günü beni okula babam götürmüştü</Text><BeginOffset>3195</BeginOffset><EndOffset>3233</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Zaten kayıt günü beni okula babam götürmüştü</Text><BeginOffset>3189</BeginOffset><EndOffset>3233</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Bunu o ana dek nasıl düşünemediğime hâlâ şaşarım</Text><BeginOffset>3235</BeginOffset><EndOffset>3283</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="NOREL">
    <Conn/>
    <Arg1><Span><Text>Bunu o ana dek nasıl düşünemediğime hâlâ şaşarım</Text><BeginOffset>3235</BeginOffset><EndOffset>3283</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Otuz dört yıl öğretmenlik ettim ve bunun on dokuzunu yatılı okullarda geçirdim</Text><BeginOffset>3285</BeginOffset><EndOffset>3363</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ve</Text><BeginOffset>3317</BeginOffset><EndOffset>3319</EndOffset></Span></Conn>
    <Arg1><Span><Text>Otuz dört yıl öğretmenlik ettim</Text><BeginOffset>3285</BeginOffset><EndOffset>3316</EndOffset></Span></Arg1>
    <Arg2><Span><Text>bunun on dokuzunu yatılı okullarda geçirdim</Text><BeginOffset>3320</BeginOffset><EndOffset>3363</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>Otuz dört yıl öğretmenlik ettim ve bunun on dokuzunu yatılı okullarda geçirdim</Text><BeginOffset>3285</BeginOffset><EndOffset>3363</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Emekli olduğumdan beri eski talebelerimden bayramlarda kart alırım</Text><BeginOffset>3365</BeginOffset><EndOffset>3431</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Temporal: Asynchronous: Succession" type="EXPLICIT">
    <Conn><Span><Text>beri</Text><BeginOffset>3383</BeginOffset><EndOffset>3387</EndOffset></Span></Conn>
    <Arg1><Span><Text>eski talebelerimden bayramlarda kart alırım</Text><BeginOffset>3388</BeginOffset><EndOffset>3431</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Emekli olduğumdan</Text><BeginOffset>3365</BeginOffset><EndOffset>3382</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>eski talebelerimden bayramlarda kart alırım</Text><BeginOffset>3388</BeginOffset><EndOffset>3431</EndOffset></Span></Arg1>
    <Arg2><Span><Text>İçlerinde hâkim olanlar, doktor çıkanlar, torun sahibi olanlar var</Text><BeginOffset>3433</BeginOffset><EndOffset>3499</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="" type="ENTREL">
    <Conn/>
    <Arg1><Span><Text>İçlerinde hâkim olanlar, doktor çıkanlar, torun sahibi olanlar var</Text><BeginOffset>3433</BeginOffset><EndOffset>3499</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Çoğu ne anlattığım dersleri hatırlıyor ne de verdiğim notları biliyor</Text><BeginOffset>3501</BeginOffset><EndOffset>3570</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Expansion: Conjunction" type="EXPLICIT">
    <Conn><Span><Text>ne</Text><BeginOffset>3506</BeginOffset><EndOffset>3508</EndOffset></Span><Span><Text>ne de</Text><BeginOffset>3540</BeginOffset><EndOffset>3545</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çoğu</Text><BeginOffset>3501</BeginOffset><EndOffset>3505</EndOffset></Span><Span><Text>anlattığım dersleri hatırlıyor</Text><BeginOffset>3509</BeginOffset><EndOffset>3539</EndOffset></Span></Arg1>
    <Arg2><Span><Text>verdiğim notları biliyor</Text><BeginOffset>3546</BeginOffset><EndOffset>3570</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Comparison: Concession: Arg2-as-denier" type="EXPLICIT">
    <Conn><Span><Text>Gene de</Text><BeginOffset>3572</BeginOffset><EndOffset>3579</EndOffset></Span></Conn>
    <Arg1><Span><Text>Çoğu ne anlattığım dersleri hatırlıyor ne de verdiğim notları biliyor</Text><BeginOffset>3501</BeginOffset><EndOffset>3570</EndOffset></Span></Arg1>
    <Arg2><Span><Text>hemen hepsi, masamın çekmecesinde duran, sırı dökülmüş o küçük aynayı soruyor</Text><BeginOffset>3580</BeginOffset><EndOffset>3657</EndOffset></Span></Arg2>
  </Relation>
  <Relation genre="memoir" sense="Contingency: Cause+Belief: Result+Belief" type="IMPLICIT" inserted="demek ki">
    <Conn/>
    <Arg1><Span><Text>Gene de hemen hepsi, masamın çekmecesinde duran, sırı dökülmüş o küçük aynayı soruyor</Text><BeginOffset>3572</BeginOffset><EndOffset>3657</EndOffset></Span></Arg1>
    <Arg2><Span><Text>Hiç görmediğim ne çok annenin kaşını tarif etmişim</Text><BeginOffset>3659</BeginOffset><EndOffset>3709</EndOffset></Span></Arg2>
  </Relation>
</Document>
